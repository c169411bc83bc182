// The service worker. It asks the host first, so that a new release shows at the next visit, and
// falls back to a whole copy of one release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ digest: string, files: string[] }} */
const RELEASE = { digest: "", files: [] }; // filled in by `sixten web`
const PATIENCE_MS = 3000;
// Caches belong to the whole host, which may have other pages, or this one in several folders.
const OURS = `sixten ${worker.registration.scope} `;
const COPY = OURS + RELEASE.digest;
let isHostSlowUntil = 0;

async function copyRelease() {
  const cache = await caches.open(COPY);
  await cache.addAll(RELEASE.files.map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== COPY);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const copy = await caches.match(address, { cacheName: COPY, ignoreVary: true });
  if (!copy) return fetch(request);
  if (Date.now() < isHostSlowUntil) return copy;
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), PATIENCE_MS);
  try {
    const fresh = await fetch(address, { cache: "no-cache", signal: late.signal });
    return fresh.ok && !fresh.redirected ? fresh : copy;
  } catch {
    isHostSlowUntil = Date.now() + PATIENCE_MS; // so the rest of this visit does not wait again
    return copy;
  } finally {
    clearTimeout(timer);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(copyRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
