// The page's own address, as a server of rooms and as the link to one.

/** The `starbeat serve` that this page came from, if it came from one. */
export function ownServer() {
  return new URL(".", location.href).href.replace(/^http/, "ws");
}

/** A server gives this page for any room's code, even with a sentence's marks after it. */
export function roomLink() {
  const code = /\/([\w-](?:(?!\.[a-z\d]+$)[^/])*)$/i.exec(location.pathname);
  return code && ownServer() + code[1];
}

/**
 * Whether the browser would even try.
 * @param {string} url
 */
export function mayConnect(url) {
  return URL.canParse(url) && (location.protocol !== "https:" || url.startsWith("wss:"));
}
