// The page's own address, as a server of rooms and as the link to one.

/** The `starbeat serve` that this page came from, if it came from one. */
export function ownServer() {
  return new URL(".", location.href).href.replace(/^http/, "ws");
}

/** A server gives this page for a code in the path too, even with a sentence's marks after it. */
const CODE_IN_PATH = /\/([\w-](?:(?!\.[a-z\d]+$)[^/])*)$/i;
const CODE_IN_FRAGMENT = /^#(?:room=|(?!watch(?![a-z\d])|sb\d|[\w-]+(?:=|%3D)))([\w-]+)/i;

/** The page's address, with no room in it. */
export function pageAddress() {
  return CODE_IN_PATH.test(location.pathname)
    ? new URL(".", location.href).href
    : location.origin + location.pathname;
}

/** The room that the address leads to, if any. */
export function roomLink() {
  const code = CODE_IN_FRAGMENT.exec(location.hash) ?? CODE_IN_PATH.exec(location.pathname);
  const elsewhere = /^#join=(wss?:[^&]+)/.exec(location.hash);
  return elsewhere?.[1] ?? (code && ownServer() + code[1]);
}

let shown = "";
let asksToLeave = false;

/**
 * Keeps the player's room in the address, so that a reload comes back to it.
 * @param {string} link "" for none
 * @param {boolean} asks before the page is left
 */
export function showRoom(link, asks) {
  asksToLeave = asks;
  if (link === shown) {
    return;
  }
  shown = link;
  const own = link.startsWith(ownServer()) ? link.slice(ownServer().length) : "";
  const plain = CODE_IN_FRAGMENT.exec(`#${own}`)?.[1] === own.split("&")[0];
  const fragment = !link ? "" : plain ? `#${own}` : `#join=${link}`;
  history.replaceState(null, "", pageAddress() + location.search + fragment);
}

addEventListener("beforeunload", (event) => {
  if (asksToLeave) {
    event.preventDefault();
  }
});

/**
 * Whether the browser would even try.
 * @param {string} url
 */
export function mayConnect(url) {
  return (location.protocol !== "https:" || url.startsWith("wss:")) && isAddress(url);
}

/**
 * Safari has `URL.canParse` only from version 17.
 * @param {string} url
 */
function isAddress(url) {
  try {
    return Boolean(new URL(url));
  } catch {
    return false;
  }
}
