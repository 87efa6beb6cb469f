// Files and the clipboard.

import { answer, send, toText } from "./bridge.js";
import { sendPhoto } from "./photo.js";

const MOST_BYTES = 64 << 20;

/**
 * The file that the program was last handed.
 * @type {File | undefined}
 */
let opened;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  opened = file;
  try {
    if (file.size > MOST_BYTES) send("notice", `${file.name}: larger than the limit of 64 MB`);
    else send(`open ${file.name}`, new Uint8Array(await file.arrayBuffer()));
  } catch {
    send("notice", `${file.name} cannot be read`);
  }
}

function pick() {
  // Safari may never report a choice made in an input that is outside the document.
  document.getElementById("picker")?.remove();
  const picker = Object.assign(document.createElement("input"), { type: "file", id: "picker", hidden: true });
  document.body.append(picker);
  picker.addEventListener("change", () => void open(picker.files?.[0]));
  picker.click();
}

/** @type {import("./bridge.js").Handler} */
function download(name, bytes) {
  const address = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send("copied", text);
  } catch {
    prompt("Copy this:", text);
  }
}

async function paste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    // The program may be in the middle of asking, and cannot be told until it has finished.
    await Promise.resolve();
    text = prompt("Paste here:");
  }
  if (text) send("paste", text);
}

/**
 * Handles an event before gl.js, which would hand it to macroquad.
 * @template {"paste" | "drop"} Kind
 * @param {Kind} kind
 * @param {(event: WindowEventMap[Kind]) => void} handle
 */
function intercept(kind, handle) {
  const listener = (/** @type {WindowEventMap[Kind]} */ event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    handle(event);
  };
  window.addEventListener(kind, listener, true);
}

export function listenToFiles() {
  intercept("drop", (event) => void open(event.dataTransfer?.files[0]));
  intercept("paste", (event) => send("paste", event.clipboardData?.getData("text") ?? ""));
  answer({ photo: (side) => void (opened && sendPhoto(opened, Number(side))) });
  answer({ pick, download, copy: (_, bytes) => void copy(toText(bytes)), paste: () => void paste() });
}
