// Keeps the saves in IndexedDB, as one record that is replaced whole, and lets only one tab write it.

/** @import { Files } from "../bundle.js" */
/** @typedef {{ format: number, stamp: string, files: Files }} Saved `stamp` names the tab that wrote it, and the write */

const NAME = "steinreich"; // of the database and of the lock
const SHELF = "saves";
const KEY = "files";
const FORMAT = 1;

/** Another tab has written since this one read. */
export class Overtaken extends Error {}
/** A later release wrote the record, so it is left alone. */
export class Newer extends Error {}

let waiting = new AbortController();

/**
 * Wait until no other tab plays, or with `steal` take its place at once.
 * @param {boolean} steal
 * @param {{ won(): void, taken(): void }} listener
 */
export function claim(steal, { won, taken }) {
  if (!navigator.locks) return won(); // without HTTPS; the stamp still protects the saves
  waiting.abort();
  waiting = new AbortController();
  const { signal } = waiting;
  const keep = () => new Promise(won); // never settled, so the lock is held until the tab goes
  navigator.locks.request(NAME, steal ? { steal } : { signal }, keep).catch((error) => {
    if (error.name !== "AbortError")
      won(); // a browser that refuses storage refuses locks too
    else if (!signal.aborted) taken();
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Use the shelf in one transaction. Each has a connection of its own, since a phone may drop one that stays open.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saved: Saved | undefined, shelf: IDBObjectStore) => T} use
 */
async function transact(mode, use) {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
  const database = await result(opening);
  const transaction = database.transaction(SHELF, mode, { durability: "strict" });
  database.close();
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  const shelf = transaction.objectStore(SHELF);
  const outcome = use(await result(shelf.get(KEY)), shelf);
  if ((await ended).type === "abort") throw transaction.error;
  return outcome;
}

const tab = `${Math.random()} `;
let writes = 0;
/** @type {string | undefined} the stamp that was read; after a failed read, only an empty shelf is written */
let seen;
/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();

/** Settles when every write so far has ended. */
export const written = () => lastWrite;

/** @returns {Promise<Files>} */
export async function load() {
  await written();
  const saved = await transact("readonly", (found) => found);
  if (saved && saved.format !== FORMAT) throw new Newer();
  seen = saved?.stamp;
  return saved?.files ?? {};
}

/**
 * Writes happen in the order of the calls.
 * @param {Files} files
 */
export function save(files) {
  const write = lastWrite.then(() =>
    transact("readwrite", (saved, shelf) => {
      if (saved && saved.stamp !== seen && !saved.stamp.startsWith(tab)) throw new Overtaken();
      shelf.put({ format: FORMAT, stamp: tab + ++writes, files }, KEY);
    }),
  );
  lastWrite = write.catch(() => {});
  return write;
}
