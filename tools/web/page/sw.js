// The service worker. It keeps one release of the page that plays, whole or not at all. The build fills in the names.
const RELEASE = "$RELEASE";
const FILES = ["$FILES"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const OURS = `steinreich ${home} `; // other sites may share the origin
const CACHE = OURS + RELEASE;

async function store() {
  const page = await fetch(home, { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("the host still serves another release's page");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, "manifest.webmanifest"]);
  await cache.put(home, page);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
