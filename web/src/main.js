// Loads the program, with a progress bar, and joins it to the page.

import { arriveAt, listenToAddress } from "./address.js";
import { answer, send, start, toText } from "./bridge.js";
import { listenToFiles } from "./files.js";
import { listenToInput } from "./input.js";
import { listenToLife } from "./life.js";
import { listenToLinks } from "./links.js";
import { listenToNetwork } from "./network.js";
import { parseOutline, startReader } from "./reader.js";
import { openStorage } from "./storage.js";

const NO_WEBGL =
  "Arcade needs WebGL, which this browser does not offer. Turn on graphics acceleration in its settings, or try another browser.";
const OLDEST = "It needs Chrome 91, Firefox 89, Safari 16.4 or later.";

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

async function download() {
  const response = await fetch(new URL("arcade.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    progress.value += part.value.length;
  }
  return new Blob(parts).arrayBuffer();
}

/** @param {string} reason */
function explain(reason) {
  element("status").textContent = reason;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

/** A phone takes the graphics card from a tab in the background, and all that was on it is then gone. */
function surviveGraphicsLoss() {
  element("glcanvas").addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    send("suspend");
    explain("The browser has taken the graphics away. Your game is saved: reload the page and choose Continue.");
  });
  element("glcanvas").addEventListener("webglcontextrestored", () => location.reload());
}

/** The program says several times a second where the player is, and what the screen holds. */
function followScreens() {
  const read = startReader(element("mirror"), element("voice"));
  answer({
    screen(words, outline) {
      const [depth, game = ""] = words.split(" ");
      const parts = parseOutline(toText(outline));
      const name = parts.find(({ role }) => role === "title")?.words ?? "";
      read(parts, arriveAt({ depth: Number(depth), game, name }));
    },
  });
}

async function load() {
  const [wasm] = await Promise.all([download(), openStorage()]);
  listenToInput(element("stage"));
  listenToFiles();
  listenToNetwork();
  listenToLinks();
  listenToAddress();
  followScreens();
  surviveGraphicsLoss();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) explain("Arcade has stopped on a fault. Reload the page and choose Continue.");
  });
  listenToLife(element("stage"), () => {
    element("cover").hidden = true;
    // A screen reader hands the keys over only to the element that has the focus. A frame waits to be entered.
    if (window === window.parent) element("stage").focus();
    globalThis.arcade = { ask: (question) => send(question) };
  });
  await start(wasm);
  // Only a secure page may work offline; any other still plays.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

if (document.createElement("canvas").getContext("webgl")) {
  load().catch((error) => explain(`Arcade could not start: ${error}. Reload the page to try again. ${OLDEST}`));
} else {
  explain(NO_WEBGL);
}
