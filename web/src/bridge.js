// Calls between the page and the program. Each carries a line of words and some bytes, either way.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(rest: string, bytes: Bytes) => Bytes | string | undefined | void} Handler */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {Record<string, Handler>} */
const handlers = {};
let reply = "";
let isRunning = false;

/** @param {Bytes | string} value */
export function toBytes(value) {
  return typeof value === "string" ? encoder.encode(value) : value;
}

/** @param {Bytes} bytes */
export function toText(bytes) {
  return decoder.decode(bytes);
}

/**
 * Answers the program's requests, by their first word.
 * @param {Record<string, Handler>} more
 */
export function answer(more) {
  Object.assign(handlers, more);
}

/**
 * Tells the program something, and returns its reply if it makes one.
 * @param {string} words
 * @param {Bytes | string} [payload]
 */
export function send(words, payload = "") {
  reply = "";
  if (isRunning) {
    const head = toBytes(words);
    fillInbox(head, toBytes(payload));
    wasm_exports.arcade_message(head.length);
  }
  return reply;
}

/** @param {Bytes[]} parts */
function fillInbox(...parts) {
  let address = wasm_exports.arcade_inbox(parts.reduce((sum, part) => sum + part.length, 0)) >>> 0;
  for (const part of parts) {
    new Uint8Array(wasm_memory.buffer).set(part, address);
    address += part.length;
  }
}

/**
 * A copy, since the program's memory moves when it grows.
 * @param {number} address
 * @param {number} length
 */
function copyOut(address, length) {
  return new Uint8Array(wasm_memory.buffer, address >>> 0, length).slice();
}

const page = {
  page_milliseconds: () => performance.now(),
  /** @type {(words: number, wordsLength: number, bytes: number, bytesLength: number) => number} */
  page_request(words, wordsLength, bytes, bytesLength) {
    const [kind = "", ...rest] = toText(copyOut(words, wordsLength)).split(" ");
    const result = handlers[kind]?.(rest.join(" "), copyOut(bytes, bytesLength));
    if (result === undefined) return -1;
    const answered = toBytes(result);
    fillInbox(answered);
    return answered.length;
  },
};

answer({ reply: (_, bytes) => void (reply = toText(bytes)) });

/**
 * Starts the program.
 * @param {BufferSource} wasm
 */
export async function start(wasm) {
  register_plugins(plugins);
  // gl.js leaves pointer lock on every frame, and Safari on iOS has none to leave.
  importObject.env.sapp_set_cursor_grab = () => {};
  const { instance } = await WebAssembly.instantiate(wasm, { ...importObject, page });
  wasm_exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  // gl.js greets WebKit with an alert about depth textures, which we do not use.
  const { alert } = window;
  window.alert = (message) => console.warn(message);
  try {
    wasm_exports.main();
  } finally {
    window.alert = alert;
  }
  isRunning = true;
}
