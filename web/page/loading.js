// What comes from the web server: the program at once, and the music afterwards.
import { progress } from "./elements.js";

const MUSIC_CACHE = `music ${new URL(".", location.href).pathname}`;
const RETRY_MILLISECONDS = 30000;

/** @param {string} url */
async function get(url) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url} could not be loaded (${response.status}).`);
  }
  return response;
}

/** @returns {Promise<Site>} */
export async function loadSite() {
  return (await get("site.json")).json();
}

/**
 * A server that compresses does not say how much is to come, so the site does.
 * @param {Site} site
 */
export async function loadProgram(site) {
  const { body } = await get("starbeat.wasm");
  progress.max = site.programBytes;
  progress.value = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ piece, stream) {
      progress.value += piece.length;
      stream.enqueue(piece);
    },
  });
  return new Response(body?.pipeThrough(counter)).arrayBuffer();
}

/** A browser has no cache at a plain http address, or when it refuses storage. */
async function openCache() {
  return window.caches?.open(MUSIC_CACHE).catch(() => undefined);
}

/**
 * @param {Cache | undefined} cache
 * @param {string} url
 */
async function loadTrack(cache, url) {
  const kept = await cache?.match(url);
  const bytes = await (kept ?? (await get(url))).arrayBuffer();
  if (!kept) {
    await cache?.put(url, new Response(bytes)).catch(console.warn);
  }
  return new Uint8Array(bytes);
}

/**
 * Hands the game each track as it arrives, in a new order on each visit.
 * @param {import("./game.js").Game} game
 * @param {Site} site
 */
export async function loadMusic(game, site) {
  const cache = await openCache();
  const wanted = site.music.map((url) => new URL(url, location.href).href);
  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.includes(request.url)) {
      await cache?.delete(request);
    }
  }
  let waiting = [...site.music];
  waiting.push(...waiting.splice(0, Math.random() * waiting.length));
  while (waiting.length > 0 && game.running) {
    const missed = [];
    for (const url of waiting) {
      try {
        game.fs.writeFile(`/share/starbeat/${url.split("?")[0]}`, await loadTrack(cache, url));
        game.call("music");
      } catch {
        missed.push(url);
      }
    }
    waiting = missed;
    await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
  }
}
