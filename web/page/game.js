// The running program. The page's calls into it pass through here, and a failure takes away the
// program's own listeners, so that no call follows its end.

export class Game {
  /** Whether its loop has begun, and not ended. */
  running = false;

  /** @type {string[]} what the player must be told, as soon as there is a screen for it */
  #notices = [];

  /**
   * @param {Program} program
   * @param {(cause: unknown) => void} onFailure
   */
  constructor(program, onFailure) {
    this.program = program;
    this.fs = program.FS;
    this.onFailure = onFailure;
    // Nothing catches a failure within one of the program's listeners.
    addEventListener("error", (event) => {
      if (event.error instanceof WebAssembly.RuntimeError) {
        event.preventDefault();
        this.#fail(event.error);
      }
    });
  }

  /**
   * Runs a command. Another may follow once its last screen has closed, or if it refuses.
   * @param {string[]} words the command line
   * @returns {boolean} false if it has refused, and printed why
   */
  start(words) {
    this.running = false;
    try {
      this.program.callMain(words);
    } catch (cause) {
      this.#fail(cause);
      return true;
    }
    if (this.running) {
      this.#notices.splice(0).forEach((text) => this.report(text));
    }
    return this.running;
  }

  /** Shows the title. Nothing is left to try if that refuses. */
  startTitle() {
    if (!this.start([])) {
      this.#fail(undefined);
    }
  }

  /**
   * Calls a function of src/platform/web/runtime.c.
   * @param {string} name without its `game_`
   * @param {string[]} texts
   */
  call(name, ...texts) {
    if (!this.running) {
      return false;
    }
    try {
      // ccall would copy a text to the stack, and a long one beyond it.
      const addresses = texts.map((text) => this.program.stringToNewUTF8(text));
      const result = this.program.ccall(`game_${name}`, "boolean", [], addresses);
      addresses.forEach((address) => this.program._free(address));
      return result;
    } catch (cause) {
      this.#fail(cause);
      return false;
    }
  }

  /** @param {string} text */
  report(text) {
    if (this.running) {
      this.call("report", text);
    } else {
      this.#notices.push(text);
    }
  }

  /** @param {unknown} cause */
  #fail(cause) {
    this.running = false;
    this.program.JSEvents.removeAllEventListeners();
    for (const socket of this.program.webSockets.allocated) {
      if (socket) {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      }
    }
    this.onFailure(cause);
  }
}
