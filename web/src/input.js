// The keyboard, pointers and gamepads. gl.js knows keys only by position, so the page listens for itself.

import { answer, send } from "./bridge.js";

/** The standard gamepad's buttons, in the order of the engine's. */
const PAD_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 14, 15];
const WHEEL_NOTCH = 100;
const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * The name under which each physical key went down, since Shift may change before it comes up.
 * @type {Map<string, string>}
 */
const keysDown = new Map();
/** @type {Set<number>} */
let padsSeen = new Set();
let scrolled = 0;

/**
 * A key by what is printed on it. Where that is not Latin, or is a shifted digit, its position serves.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (key === (isMac ? "Meta" : "Control")) return "Control";
  if (key === " ") return "Space";
  const byPosition = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isOdd = [...key].length === 1 && (key > "~" || (code.startsWith("Digit") && !/[a-z]/i.test(key)));
  return isOdd && byPosition ? byPosition : key.replace("Arrow", "");
}

/** Browsers allow sound, full screen and the clipboard only during a gesture. */
function gesture() {
  send("gesture");
  send("flush");
  if (audio_context?.state !== "running") void audio_context?.resume();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  // Reloading, the developer tools and the like stay the browser's.
  if ((isShortcut && keyName(event) !== "Control") || event.key === "F5" || event.key === "F12") return;
  event.preventDefault();
  if (!event.repeat) {
    keysDown.set(event.code, keyName(event));
    send(`down ${keyName(event)}`);
  }
  if ([...event.key].length === 1) send(`${event.repeat ? "repeat" : "type"} ${event.key}`);
  if (event.key !== "Escape") gesture();
}

/**
 * @param {HTMLElement} stage
 * @param {string} phase
 * @param {PointerEvent} event
 */
function point(stage, phase, event) {
  const isMouse = event.pointerType === "mouse";
  if (isMouse && phase !== "move" && event.button !== 0) return;
  const { left, top } = stage.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top].map((length) => length * devicePixelRatio);
  send(`${phase} ${x} ${y} ${isMouse ? -1 : Math.abs(event.pointerId) % 65536}`);
  if (phase === "press" && isMouse) stage.setPointerCapture(event.pointerId);
  if (event.type === "pointerup") gesture();
}

function pollPads() {
  const before = padsSeen;
  padsSeen = new Set();
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad?.connected) continue;
    const buttons = PAD_BUTTONS.reduce((bits, index, bit) => bits | (Number(pad.buttons[index]?.pressed ?? false) << bit), 0);
    padsSeen.add(pad.index);
    send(`pad ${pad.index} ${buttons} ${pad.axes[0] ?? 0} ${pad.axes[1] ?? 0}`);
    if (buttons && navigator.userActivation?.hasBeenActive) gesture();
  }
  for (const index of before) if (!padsSeen.has(index)) send(`pad ${index}`);
}

/** @param {HTMLElement} stage */
export function listenToInput(stage) {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", (event) => send(`up ${keysDown.get(event.code) ?? keyName(event)}`));
  stage.addEventListener("pointerdown", (event) => point(stage, "press", event));
  stage.addEventListener("pointermove", (event) => point(stage, "move", event));
  stage.addEventListener("pointerup", (event) => point(stage, "release", event));
  stage.addEventListener("pointercancel", (event) => point(stage, "release", event));
  // Safari zooms on a double tap or a pinch whatever the viewport and touch-action say.
  for (const kind of ["contextmenu", "dblclick", "gesturestart", "touchmove"]) {
    stage.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / WHEEL_NOTCH : Math.sign(event.deltaY);
    if (Math.trunc(scrolled)) send(`scroll ${Math.trunc(scrolled)}`);
    scrolled %= 1;
  };
  stage.addEventListener("wheel", wheel, { passive: false });
  answer({ pads: pollPads });
}
