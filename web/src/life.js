// The page's life: its size, thinking between frames, hiding and closing.

import { answer, send } from "./bridge.js";

/** One stretch of thinking. A frame or an event waits no longer than this for its turn. */
const THINK_MS = 4;

/** Gives searches the time between frames. A message, unlike a timer, is delivered without a minimum delay. */
function thinker() {
  const { port1, port2 } = new MessageChannel();
  let isThinking = false;
  port1.onmessage = () => {
    isThinking = !document.hidden && wasm_exports.arcade_think(THINK_MS) !== 0;
    if (isThinking) port2.postMessage(null);
  };
  return () => {
    if (!isThinking) port2.postMessage(null);
    isThinking = true;
  };
}

/** @param {string} state */
function fullscreen(state) {
  const change = state === "on" ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
  const report = () => void send(`fullscreen ${Number(Boolean(document.fullscreenElement))}`);
  Promise.resolve(change).then(report, report);
}

/**
 * @param {HTMLElement} stage
 * @param {() => void} onFirstFrame
 */
export function listenToLife(stage, onFirstFrame) {
  const think = thinker();
  answer({
    entropy: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
    phone: () => (matchMedia("(pointer: coarse)").matches ? "" : undefined),
    "has-fullscreen": () => (document.fullscreenEnabled ? "" : undefined),
    fullscreen,
    drawn() {
      onFirstFrame();
      answer({ drawn: think });
    },
  });
  addEventListener("blur", () => send("blur"));
  addEventListener("pagehide", () => send("suspend"));
  document.addEventListener("fullscreenchange", () => send(`fullscreen ${Number(Boolean(document.fullscreenElement))}`));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send("suspend");
    void (document.hidden ? audio_context?.suspend() : audio_context?.resume());
  });
  // gl.js follows the window, but the stage also changes when a phone's bars or notch move.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(stage);
}
