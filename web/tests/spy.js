// Runs in the page, ahead of the game, in a browser that nothing else drives. It hands the console
// to the test at the address in its own URL, and runs what that asks.
{
  const post = new URL(location.href).searchParams.get("spy");
  /** @type {string[]} */
  const lines = ["spy loaded"];
  for (const kind of /** @type {const} */ (["log", "warn", "error", "debug"])) {
    console[kind] = (...words) => lines.push(words.join(" "));
  }
  addEventListener("error", (event) => lines.push(`stopped: ${event.message}`));
  addEventListener("mousemove", (event) => Reflect.set(window, "pointer", [event.x, event.y]));
  const start = AudioBufferSourceNode.prototype.start;
  let loud = 0;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const heard = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.003);
    if (heard && this.context.state === "running" && ++loud === 50) {
      lines.push("sound is heard");
    }
    start.call(this, when);
  };
  const talk = async () => {
    for (;;) {
      const body = JSON.stringify(lines.splice(0));
      const reply = await fetch(`http://127.0.0.1:${post}/`, { method: "POST", body });
      for (const [id, code] of await reply.json()) {
        Promise.resolve(window.eval(code)).then(
          (value) => lines.push(`answer ${JSON.stringify([id, value])}`),
          (cause) => lines.push(`stopped: ${cause}`),
        );
      }
    }
  };
  talk().catch(() => undefined);
}
