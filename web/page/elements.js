// The parts of index.html that stay for the page's whole life.

/** @param {string} id */
const find = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const cover = find("cover");
export const message = find("message");
export const again = find("again");
export const progress = /** @type {HTMLProgressElement} */ (find("progress"));
export const field = /** @type {HTMLInputElement} */ (find("field"));
export const picker = /** @type {HTMLInputElement} */ (find("picker"));
