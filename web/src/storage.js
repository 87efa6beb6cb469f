// The data folder. Settings, scores and saves are in localStorage, which can be written while a tab closes.
// Replays, logs, history, photos and caches are in IndexedDB, whose quota is its own, so they never displace those.

import { answer, send, toText } from "./bridge.js";
import { askToKeep } from "./lasting.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */

const PREFIX = "arcade/";
const STORE = "files";
/** Safari has been known never to answer a request to open a database. */
const PATIENCE_MS = 3000;

/** What is appended to a file is a record of its own, whose key is the file's name, this mark and the time. */
const PIECE = "#";
const LARGE_FOLDERS = ["replays/", "logs/", "history/", "photos/", "cache/"];

/**
 * Each file's pieces. The program reads without waiting, so all of IndexedDB is loaded at the start.
 * @type {Map<string, Bytes[]>}
 */
const large = new Map();
/** Tells the other tabs what this one changes there. */
const tabs = new BroadcastChannel("arcade-files");
let lastPiece = 0;
/** @type {IDBDatabase | undefined} */
let database;
/** Whether the player has been told of a fault, from here or by the program. */
let hasWarned = false;

/** @param {string} name */
function isLarge(name) {
  return LARGE_FOLDERS.some((folder) => name.startsWith(folder));
}

/** @param {string} folder */
function namesIn(folder) {
  const names = [...large.keys()];
  attempt((storage) => names.push(...Object.keys(storage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []))));
  return names.filter((name) => name.slice(0, name.lastIndexOf("/")) === folder).sort();
}

/**
 * Whether a game's scores name this file among their pinned replays.
 * @param {string} name
 */
function isPinned(name) {
  let isNamed = false;
  attempt((storage) => (isNamed = Object.keys(storage).some((key) => key.endsWith("/scores.ron") && storage.getItem(key)?.includes(name))));
  return isNamed;
}

/** @param {Bytes[]} pieces */
function join(pieces) {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let end = 0;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  return bytes;
}

/** @param {string} name */
function piecesOf(name) {
  return IDBKeyRange.bound(`${name}${PIECE}`, `${name}${PIECE}~`);
}

/**
 * Replaces a file in memory, adds to it, or removes it if there are no bytes.
 * @param {{name: string, bytes?: Bytes, isPiece?: boolean}} change
 */
function remember({ name, bytes, isPiece }) {
  const pieces = isPiece ? large.get(name) : undefined;
  if (!bytes) large.delete(name);
  else if (pieces) pieces.push(bytes);
  else large.set(name, [bytes]);
}

tabs.addEventListener("message", (event) => remember(event.data));

/** @param {{name: string, bytes?: Bytes, isPiece?: boolean}} change */
function share(change) {
  remember(change);
  if (!change.name.startsWith("cache/")) tabs.postMessage(change);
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
  share({ name });
  await transact((store) => {
    store.delete(name);
    store.delete(piecesOf(name));
  });
}

/**
 * Stores a file or a piece of one. Where it does not fit, the oldest replays that are not pinned go first (their names sort by
 * age), and then the caches. A cache that does not fit is built again on the next visit.
 * @param {string} name
 * @param {Bytes} bytes
 * @param {boolean} isPiece
 */
async function writeLarge(name, bytes, isPiece) {
  share({ name, bytes, isPiece });
  lastPiece = Math.max(lastPiece + 1, Date.now());
  // Two tabs may append in the same millisecond.
  const key = isPiece ? `${name}${PIECE}${lastPiece}-${Math.random()}` : name;
  const put = () =>
    transact((store) => {
      if (!isPiece) store.delete(piecesOf(name));
      store.put(bytes, key);
    });
  let fault = await put();
  if (!fault || name.startsWith("cache/")) return;
  // The newest replay is that of the run which has just ended.
  for (const other of [...namesIn("replays").slice(0, -1), ...namesIn("cache")]) {
    if (fault !== "full" || other === name || isPinned(other)) continue;
    await removeLarge(other);
    fault = await put();
  }
  const what = { history: "history", photos: "photo" }[name.slice(0, name.indexOf("/"))] ?? "replay";
  if (fault && !hasWarned) send("notice", `Cannot save the ${what}: the browser's storage is ${fault}.`);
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

/**
 * Loads every file, and joins the pieces of each, so that the next start has few records to read.
 * @param {IDBObjectStore} store
 * @param {IDBValidKey[]} keys
 * @param {unknown[]} values
 */
function load(store, keys, values) {
  for (const [index, bytes] of values.entries()) {
    const [name = "", time] = String(keys[index]).split(PIECE);
    if (bytes instanceof Uint8Array) remember({ name, bytes: /** @type {Bytes} */ (bytes), isPiece: time !== undefined });
  }
  for (const [name, pieces] of large) {
    if (pieces.length < 2) continue;
    store.delete(piecesOf(name));
    store.put(join(pieces), name);
  }
}

/** Loads the large files. Where IndexedDB is blocked there are none, and `database` stays unset. */
export function openStorage() {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    try {
      const opening = indexedDB.open("arcade", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      opening.onerror = resolve;
      opening.onsuccess = () => {
        database = opening.result;
        const store = database.transaction(STORE, "readwrite").objectStore(STORE);
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onerror = resolve;
        values.onsuccess = () => resolve(load(store, keys.result, values.result));
      };
    } catch {
      resolve(undefined);
    }
  });
}

answer({
  storage: () => attempt((storage) => storage.getItem(PREFIX)),
  read(name) {
    if (!isLarge(name)) return localStorage.getItem(PREFIX + name) ?? undefined;
    const pieces = large.get(name);
    return pieces && join(pieces);
  },
  list: (folder) =>
    namesIn(folder)
      .map((name) => name.slice(folder.length + 1))
      .join("\n"),
  write(name, bytes) {
    if (name.endsWith("/scores.ron")) void askToKeep();
    if (!isLarge(name)) return attempt((storage) => storage.setItem(PREFIX + name, toText(bytes)));
    if (!database) return "the browser's storage is blocked";
    return void writeLarge(name, bytes, false);
  },
  append: (name, bytes) => (database ? void writeLarge(name, bytes, true) : "the browser's storage is blocked"),
  remove: (name) => (isLarge(name) ? void removeLarge(name) : attempt((storage) => storage.removeItem(PREFIX + name))),
});
