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
/** Whether the player has been told of a fault, from here or by the program. */
let hasWarned = false;

/** @param {string} name */
function isLarge(name) {
  return ["replays/", "cache/", "photos/"].some((folder) => name.startsWith(folder));
}

/** @param {string} folder */
function namesIn(folder) {
  return [...large.keys()].filter((name) => name.startsWith(`${folder}/`)).sort();
}

/** @param {unknown} error */
function faultOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/**
 * Changes the database, and returns why that failed, if it did.
 * @param {(store: IDBObjectStore) => void} change
 * @returns {Promise<"full" | "blocked" | undefined>}
 */
function transact(change) {
  return new Promise((resolve) => {
    try {
      if (!database) return resolve("blocked");
      const transaction = database.transaction(STORE, "readwrite");
      transaction.oncomplete = () => resolve(undefined);
      transaction.onabort = () => resolve(faultOf(transaction.error));
      change(transaction.objectStore(STORE));
    } catch (error) {
      resolve(faultOf(error));
    }
  });
}

/** @param {string} name */
async function removeLarge(name) {
  large.delete(name);
  await transact((store) => store.delete(name));
}

/**
 * Stores a replay or a cache. For a replay that does not fit, the oldest replays go first (their names sort
 * by age), and then the caches. A cache that does not fit is built again on the next visit.
 * @param {string} name
 * @param {Bytes} bytes
 */
async function writeLarge(name, bytes) {
  large.set(name, bytes);
  const put = () => transact((store) => store.put(bytes, name));
  let fault = await put();
  if (fault && name.startsWith("photos/")) send("notice", `Cannot keep the photo: the browser's storage is ${fault}.`);
  if (!name.startsWith("replays/")) return;
  for (const other of [...namesIn("replays"), ...namesIn("cache")]) {
    if (fault !== "full" || other === name) continue;
    await removeLarge(other);
    fault = await put();
  }
  if (fault && !hasWarned) send("notice", `Cannot save the replay: the browser's storage is ${fault}.`);
  hasWarned ||= Boolean(fault);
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
    hasWarned = true;
    return `the browser's storage is ${faultOf(error)}`;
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
