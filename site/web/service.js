// Keeps one version of the site, whole, so that it works offline. A newer one is fetched beside it,
// and takes over only once every tab has closed, so no game ever sees a mixture.

/** The build fills it in. Of the `words`, only those of a language in use are kept. */
const BUILD = { version: "", files: [""], words: [""] };

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the site may lie in another folder of the same server. */
const FAMILY = `devils-labyrinth ${scope.registration.scope} `;
const SHELF = FAMILY + BUILD.version;

/** @param {string[]} names */
async function keep(names) {
  await (await caches.open(SHELF)).addAll(names.map((name) => new Request(name, { cache: "no-cache" })));
}

/** @param {string[]} names @param {MultiCacheQueryOptions} [where] */
async function keptOf(names, where) {
  const kept = await Promise.all(names.map((name) => caches.match(name, where)));
  return names.filter((_, at) => kept[at]);
}

// The languages of the version before it are still in use.
scope.addEventListener("install", (event) => event.waitUntil(keptOf(BUILD.words).then((words) => keep([...BUILD.files, ...words]))));

// The page tells its language's tag.
scope.addEventListener("message", (event) => {
  const own = BUILD.words.filter((name) => name.startsWith(`words/${event.data}.`));
  event.waitUntil(keptOf(own, { cacheName: SHELF }).then((kept) => keep(own.filter((name) => !kept.includes(name)))));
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
