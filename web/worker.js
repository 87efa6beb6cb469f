// Keeps one release for playing offline. The page itself is fetched afresh whenever the server can be
// reached, and names its release's folder, so a new release is taken up on the next visit and never mixed
// with an old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Copies of the site under other paths of the same host keep their own caches. */
const FAMILY = `arcade ${worker.registration.scope} `;
const CACHE = `${FAMILY}{{RELEASE}}`;
const FILES = "{{FILES}}".split(" ");
/** On a network this slow, the kept page is the better one. */
const PATIENCE_MS = 4000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => undefined), late]);
  if (fresh && fresh.status < 500) return fresh;
  return (await cache.match("./")) ?? fresh ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
