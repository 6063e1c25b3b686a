// The running program. Every call into it passes through here, so that none follows its end.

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
  }

  /** @param {string[]} words the command line */
  start(words) {
    try {
      this.program.callMain(words);
    } catch (cause) {
      this.#fail(cause);
      return;
    }
    if (!this.running) {
      this.#fail(undefined);
    }
    this.#notices.splice(0).forEach((text) => this.report(text));
  }

  /**
   * Calls a function of src/platform/web/host.c.
   * @param {string} name without its `game_`
   * @param {string[]} texts
   */
  call(name, ...texts) {
    try {
      const types = texts.map(() => "string");
      return this.running && this.program.ccall(`game_${name}`, "boolean", types, texts);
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
    this.onFailure(cause);
  }
}
