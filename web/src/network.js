// The program's WebSockets, each as two queues; and the room that a link or a reload leads to.

import { answer, toText } from "./bridge.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */
/** @typedef {{ url: string, socket?: WebSocket, outgoing: Bytes[], incoming: Bytes[], unread: number, failure?: string }} Line */

/** A hidden tab reads nothing. Past this many bytes its socket is closed, and opened again when it is shown. */
const MOST_UNREAD = 8 << 20;
const ROOM = "arcade-room";

/** @type {Map<string, Line>} */
const lines = new Map();
let opened = 0;

/**
 * The link of the room that a socket leads to, if it does.
 * @param {string} url
 */
function roomLink(url) {
  const room = /^ws(.*\/)api\/rooms\/(\w+)$/.exec(url);
  return room && `http${room[1]}?room=${room[2]}`;
}

/**
 * Uses the storage that outlives a reload of this tab alone. Some browsers forbid it.
 * @param {(storage: Storage) => string | null | void} use
 */
function inTab(use) {
  try {
    return use(sessionStorage) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Line} line */
function connect(line) {
  const socket = new WebSocket(line.url);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => line.outgoing.splice(0).forEach((bytes) => socket.send(bytes));
  socket.onclose = () => (line.failure ??= "the connection failed or was closed");
  socket.onmessage = ({ data }) => {
    if (!(data instanceof ArrayBuffer)) return;
    line.incoming.push(new Uint8Array(data));
    line.unread += data.byteLength + 64;
    if (line.unread > MOST_UNREAD) socket.close();
  };
  line.socket = socket;
}

/** @param {string} url */
function open(url) {
  /** @type {Line} */
  const line = { url, outgoing: [], incoming: [], unread: 0 };
  try {
    connect(line);
  } catch {
    line.failure = location.protocol === "https:" ? "a page on https needs a server on https" : "the browser refuses its address";
  }
  const link = roomLink(url);
  if (link) inTab((storage) => storage.setItem(ROOM, link));
  lines.set(String(++opened), line);
  return String(opened);
}

/** @param {string} number */
function close(number) {
  const line = lines.get(number);
  lines.delete(number);
  line?.socket?.close();
  if (![...lines.values()].some(({ url }) => roomLink(url))) inTab((storage) => storage.removeItem(ROOM));
}

/** Takes the room out of the address, so that leaving it and reloading does not lead back. */
function linkedRoom() {
  const address = new URL(location.href);
  const code = address.searchParams.get("room");
  if (code === null) return undefined;
  address.searchParams.delete("room");
  history.replaceState(history.state, "", address);
  return `${address.origin}${address.pathname}?room=${code}`;
}

const linked = linkedRoom();
if (linked) inTab((storage) => storage.setItem(ROOM, linked));

export function listenToNetwork() {
  answer({
    home: () => location.origin + location.pathname,
    room: () => linked ?? inTab((storage) => storage.getItem(ROOM)),
    random: () => crypto.getRandomValues(new Uint8Array(16)),
    "socket-open": (_, url) => open(toText(url)),
    "socket-send"(number, bytes) {
      const line = lines.get(number);
      if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(bytes);
      else line?.outgoing.push(bytes);
    },
    "socket-receive"(number) {
      const line = lines.get(number);
      const bytes = line?.incoming.shift();
      if (line && bytes) line.unread -= bytes.length + 64;
      return bytes;
    },
    "socket-failure": (number) => lines.get(number)?.failure,
    "socket-close": close,
  });
}
