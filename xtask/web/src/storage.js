// The data folder. Settings, scores and saves are in localStorage, which can be written while a tab closes.
// Replays and caches are in IndexedDB, whose quota is its own, so they never displace those.

import { answer, send, toText } from "./bridge.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */

const PREFIX = "arcade/";
const STORE = "files";
/** Safari has been known never to answer a request to open a database. */
const PATIENCE_MS = 3000;

/**
 * The program reads without waiting, so all of IndexedDB is loaded at the start.
 * @type {Map<string, Bytes>}
 */
const large = new Map();
/** @type {IDBDatabase | undefined} */
let database;
let hasSaidFull = false;

/** @param {string} name */
function isLarge(name) {
  return name.startsWith("replays/") || name.startsWith("cache/");
}

/** @param {string} folder */
function namesIn(folder) {
  return [...large.keys()].filter((name) => name.startsWith(`${folder}/`)).sort();
}

/**
 * Changes the database, and says whether that worked.
 * @param {(store: IDBObjectStore) => void} change
 * @returns {Promise<boolean>}
 */
function transact(change) {
  return new Promise((resolve) => {
    try {
      if (!database) return resolve(false);
      const transaction = database.transaction(STORE, "readwrite");
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      change(transaction.objectStore(STORE));
    } catch {
      resolve(false);
    }
  });
}

/** @param {string} name */
async function removeLarge(name) {
  large.delete(name);
  await transact((store) => store.delete(name));
}

/**
 * Stores a replay or a cache. For a replay that does not fit, the oldest replays go first; their names sort
 * by age. A cache that does not fit is built again on the next visit.
 * @param {string} name
 * @param {Bytes} bytes
 */
async function writeLarge(name, bytes) {
  large.set(name, bytes);
  while (!(await transact((store) => store.put(bytes, name))) && name.startsWith("replays/")) {
    const oldest = namesIn("replays").find((other) => other !== name);
    if (oldest === undefined) {
      if (!hasSaidFull) send("notice", "Cannot save the replay: the browser's storage is full.");
      hasSaidFull = true;
      return;
    }
    await removeLarge(oldest);
  }
}

/**
 * Runs something on localStorage, and returns why it failed, if it did.
 * @param {(storage: Storage) => unknown} act
 */
function attempt(act) {
  try {
    act(localStorage);
    return undefined;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    hasSaidFull ||= isFull;
    return `the browser's storage is ${isFull ? "full" : "blocked"}`;
  }
}

/** Loads the replays and caches. Where IndexedDB is blocked there are none, and `database` stays unset. */
export function openStorage() {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    try {
      const opening = indexedDB.open("arcade", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onerror = resolve;
      opening.onsuccess = () => {
        database = opening.result;
        const walk = database.transaction(STORE).objectStore(STORE).openCursor();
        walk.onerror = resolve;
        walk.onsuccess = () => {
          if (!walk.result) return resolve(undefined);
          if (walk.result.value instanceof Uint8Array) large.set(String(walk.result.key), /** @type {Bytes} */ (walk.result.value));
          walk.result.continue();
        };
      };
    } catch {
      resolve(undefined);
    }
  });
}

answer({
  storage: () => attempt((storage) => storage.getItem(PREFIX)),
  read: (name) => (isLarge(name) ? large.get(name) : (localStorage.getItem(PREFIX + name) ?? undefined)),
  list: (folder) =>
    namesIn(folder)
      .map((name) => name.slice(folder.length + 1))
      .join("\n"),
  write(name, bytes) {
    if (!isLarge(name)) return attempt((storage) => storage.setItem(PREFIX + name, toText(bytes)));
    if (!database) return "the browser's storage is blocked";
    return void writeLarge(name, bytes);
  },
  remove: (name) => (isLarge(name) ? void removeLarge(name) : attempt((storage) => storage.removeItem(PREFIX + name))),
});
