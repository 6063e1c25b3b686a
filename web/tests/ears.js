// Listens to what a page hands to Web Audio.

/** @typedef {{frame: number, length: number, peak: number}} Block */

/** Notes each block as it is scheduled. It runs in the page. */
export function listen() {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const samples = [...(this.buffer?.getChannelData(0) ?? [])].map(Math.abs);
    const frame = when * this.context.sampleRate;
    const peak = Math.max(...samples);
    console.log(`block ${JSON.stringify({ frame, length: samples.length, peak })}`);
    start.call(this, when);
  };
}

/**
 * @param {import("./player.js").Player} player
 * @returns {Block[]}
 */
export const blocks = (player) =>
  player.trace.filter((line) => line.startsWith("block ")).map((line) => JSON.parse(line.slice(6)));
