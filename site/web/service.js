// Keeps one version of the site, whole, so that it works offline. A newer one is fetched beside it,
// and takes over only once every tab has closed, so no game ever sees a mixture.

/** The build fills it in. */
const BUILD = { version: "", files: [""] };

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the site may lie in another folder of the same server. */
const FAMILY = `devils-labyrinth ${scope.registration.scope} `;
const SHELF = FAMILY + BUILD.version;

scope.addEventListener("install", (event) => {
  const fresh = BUILD.files.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(SHELF).then((shelf) => shelf.addAll(fresh)));
});

scope.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== SHELF;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

/** @param {Request} request */
async function serve(request) {
  const isFolder = request.url.split(/[?#]/)[0] === scope.registration.scope;
  const kept = await caches.match(isFolder ? "index.html" : request, { cacheName: SHELF, ignoreSearch: true });
  // Some servers redirect index.html to its folder, and a browser refuses such an answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

scope.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
