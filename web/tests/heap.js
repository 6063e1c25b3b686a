// Makes the program's memory run out at a chosen point. Both functions run in the page.

/** @typedef {{memory: WebAssembly.Memory, malloc(size: number): number, free(at: number): void}} Heap */

/** Leaves the program's exports where `starve` finds them. Run it before the page loads. */
export function exposeHeap() {
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    async instantiate(
      /** @type {BufferSource} */ bytes,
      /** @type {WebAssembly.Imports} */ imports,
    ) {
      const made = await instantiate(bytes, imports);
      Object.assign(window, { heap: made.instance.exports });
      return made;
    },
  });
}

/**
 * Fills the heap, holes and all, but for `spare` bytes, and refuses to let it grow. Each refusal
 * goes to the console, with what the page says as soon as the program has returned.
 * @param {number} spare
 */
export function starve(spare) {
  const { memory, malloc, free } = /** @type {Heap} */ (Reflect.get(window, "heap"));
  const room = malloc(spare);
  while (malloc(56) < memory.buffer.byteLength - 4096);
  free(room);
  memory.grow = () => {
    const message = document.getElementById("message");
    queueMicrotask(() => console.log(`refused: ${message?.textContent}`));
    throw new RangeError("No more");
  };
}
