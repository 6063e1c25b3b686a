// The canvas that SDL takes for its window.

/**
 * A canvas can be drawn on in only the way that it first was, so each window gets a new one.
 * @param {Program} program
 * @param {() => void} onLost when its WebGL context is
 */
export function newCanvas(program, onLost) {
  const canvas = document.createElement("canvas");
  canvas.id = "canvas";
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => canvas.isConnected && onLost());
  document.getElementById("canvas")?.replaceWith(canvas);
  program.canvas = canvas;
}

/** @type {boolean | undefined} */
let emulated;

/** Whether WebGL 2 is missing, or would run on the processor. */
export function emulatesGraphics() {
  if (emulated === undefined) {
    /** @type {WebGLContextAttributes} */
    const wishes = { failIfMajorPerformanceCaveat: true };
    const gl = document.createElement("canvas").getContext("webgl2", wishes);
    const names = gl?.getExtension("WEBGL_debug_renderer_info");
    const name = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : "";
    emulated = !gl || /llvmpipe|SwiftShader|Basic Render/.test(name);
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return emulated;
}
