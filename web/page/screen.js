// The whole screen, and keeping it lit.

export class Screen {
  /** Whether the page fills the screen, or has asked to and not been refused. */
  full = false;
  #awake = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  constructor() {
    document.addEventListener("fullscreenchange", () => this.#look());
    // A browser takes the lock from a page that goes out of sight.
    document.addEventListener("visibilitychange", () => this.#renewLock());
  }

  #look() {
    this.full = Boolean(document.fullscreenElement);
  }

  /**
   * It is the page that fills the screen, and not the canvas alone, so its text field can be used.
   * @param {boolean} wanted
   */
  setFull(wanted) {
    if (document.fullscreenEnabled) {
      this.full = wanted;
      const change = wanted
        ? document.documentElement.requestFullscreen()
        : document.exitFullscreen();
      change.catch(() => this.#look());
    }
  }

  /** @param {boolean} awake */
  keepAwake(awake) {
    if (awake !== this.#awake) {
      this.#awake = awake;
      this.#renewLock();
    }
  }

  #renewLock() {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock =
      this.#awake && !document.hidden
        ? navigator.wakeLock?.request("screen").catch(() => undefined)
        : undefined;
  }
}
