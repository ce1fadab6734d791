// Runs the game, with each step inside one transaction of the browser's database. The browser runs
// those one after another, so no tab can write over what it has not read.

const [DATABASE, FILES] = ["devils-labyrinth", "files"];
/** It changes with every write, and so tells whether another tab has made one. */
const REVISION = "revision";

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, step: () => number, show: () => number}} Game */
/** @typedef {{wish: Wish, base: string, language: string, isInHistory: boolean}} Order */

/** Not every server knows WebAssembly's media type, which streaming it would need. @type {Promise<Game>} */
const loading = fetch("game.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.instantiate(bytes))
  .then(({ instance }) => /** @type {any} */ (instance.exports));

/** @type {IDBDatabase | null} */
let database = null;
/** As it was last read or written here. @type {unknown} */
let revision = null;
/** The language that the game was last given. */
let spoken = "";

/** @param {Game} game @param {"step" | "show"} name @param {unknown} question */
function call(game, name, question) {
  const bytes = new TextEncoder().encode(JSON.stringify(question));
  const view = (/** @type {number} */ length) => {
    const start = game.buffer(length);
    return new Uint8Array(game.memory.buffer, start, length);
  };
  view(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(view(game[name]())));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Clearing the site's data closes the database, so it is then opened again. */
async function begin() {
  try {
    if (database) return database.transaction(FILES, "readwrite");
  } catch {
    database = null;
  }
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  const opened = (database = await answer(request));
  opened.onversionchange = () => opened.close();
  return opened.transaction(FILES, "readwrite");
}

/** Every file, if they have changed since they were last seen. @param {IDBObjectStore} files */
async function changed(files) {
  const stored = await answer(files.get(REVISION));
  if (stored === revision) return null;
  const [names, texts] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
  revision = stored;
  return Object.fromEntries(names.map((name, index) => [name, texts[index]]).filter(([name]) => name !== REVISION));
}

/** @param {IDBObjectStore} files @param {[string, string | null][]} writes */
async function write(files, writes) {
  const next = `${Math.random()}`;
  const done = new Promise((resolve, reject) => {
    files.transaction.oncomplete = resolve;
    files.transaction.onabort = () => reject(files.transaction.error);
  });
  for (const [name, text] of writes) {
    if (text === null) files.delete(name);
    else files.put(text, name);
  }
  files.put(next, REVISION);
  await done;
  revision = next;
}

/** @param {unknown} error @returns {Failure} */
function failureOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "Full" : "Forbidden";
}

/** As RFC 3339 has it, with this device's offset, since the day turns at its midnight. */
function localDate() {
  const [now, offset] = [Date.now(), -new Date().getTimezoneOffset()];
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return new Date(now + offset * 60_000).toISOString().replace("Z", `${offset < 0 ? "-" : "+"}${zone}`);
}

/** A language's messages, when the page turns to it. If they do not come, the game goes on in the
 * one that it has, or begins in English. @param {string} tag @returns {Promise<string | null>} */
async function sourceOf(tag) {
  if (tag === spoken) return null;
  const source = await fetch(`words/${tag}.ftl`).then((response) => (response.ok ? response.text() : null)).catch(() => null);
  if (source) spoken = tag;
  return spoken || tag === "en" ? source : sourceOf("en");
}

/** @param {Game} game @param {Order} order @param {string | null} source */
async function carryOut(game, { wish, base }, source) {
  /** @type {Failure | null} */
  let failure = null;
  let [files, stored] = /** @type {[IDBObjectStore | null, object | null]} */ ([null, null]);
  try {
    files = (await begin()).objectStore(FILES);
    stored = await changed(files);
  } catch (error) {
    failure = failureOf(error);
  }
  const entropy = [...crypto.getRandomValues(new Uint8Array(16))];
  const step = { stored, wish, base, language: spoken, source, entropy, now: performance.now() / 1000, date: localDate() };
  const writes = Object.entries(call(game, "step", step) ?? {});
  if (files && !failure && writes.length) failure = await write(files, writes).then(() => null, failureOf);
  return call(game, "show", failure);
}

let queue = Promise.resolve();
addEventListener("message", ({ data: order }) => {
  queue = queue.then(async () => {
    const [game, source] = await Promise.all([loading.catch(() => null), sourceOf(order.language)]);
    try {
      postMessage(game && spoken ? { reply: await carryOut(game, order, source), isInHistory: order.isInHistory } : { fault: "load" });
    } catch (error) {
      console.error(error);
      postMessage({ fault: "crash" });
    }
  });
});
