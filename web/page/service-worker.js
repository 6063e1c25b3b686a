// Keeps one whole release of the site, so that it opens with no network. The page keeps the music.
// A browser looks for a changed copy of this file on each visit, and the next visit has the new one.

/** @type {{digest: string, files: string[]}} filled in by tools/package/web */
const RELEASE = { digest: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `site ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.digest;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  const urls = ["./", ...RELEASE.files];
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) {
      await caches.delete(name);
    }
  }
}

/** @param {Request} request */
async function respond(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
