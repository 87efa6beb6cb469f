// The keyboard, pointers and gamepads. gl.js knows keys only by position, so the page listens for itself.

import { answer, send } from "./bridge.js";

/** The standard gamepad's buttons, in the order of the engine's. */
const PAD_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 14, 15];
const WHEEL_NOTCH = 100;
const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** What a US keyboard has in the places of the signs. */
const SIGNS = new Map(
  Object.entries({
    Backquote: "`",
    Backslash: "\\",
    BracketLeft: "[",
    BracketRight: "]",
    Comma: ",",
    Equal: "=",
    IntlBackslash: "<",
    Minus: "-",
    Period: ".",
    Quote: "'",
    Semicolon: ";",
    Slash: "/",
  }),
);

/**
 * The place under which the program knows each key that is down, and whether it has taken it from the browser.
 * @type {Map<string, { place: string, isTaken: boolean }>}
 */
const keysDown = new Map();
/** @type {Set<number>} */
let padsSeen = new Set();
let scrolled = 0;
/** @type {boolean | undefined} */
let wasCapsLockOn;

/** @param {KeyboardEvent} event */
function characterOf({ key }) {
  return [...key].length === 1 ? key : "";
}

/**
 * A key that types by what a US keyboard has in its place, and any other by its name. The program works out
 * what is printed there.
 * @param {KeyboardEvent} event
 */
function placeOf(event) {
  const { key, code } = event;
  if (key === " ") return "Space";
  if (key === "Meta" && isMac) return "Control";
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS.get(code);
  return place && (characterOf(event) || key === "Dead") ? place : key.replace("Arrow", "");
}

/** Browsers allow sound, full screen and the clipboard only during a gesture. */
function gesture() {
  send("gesture");
  send("flush");
  // Without this an iPhone's silent switch mutes the games, though it does not mute a video.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  if (audio_context?.state !== "running") void audio_context?.resume();
}

/**
 * macOS reports Caps Lock as a switch, which seems to be held for as long as it is on. So each change of it
 * counts as a tap. Returns whether the event is that switch's.
 * @param {KeyboardEvent} event
 */
function followCapsLock(event) {
  const isSwitch = isMac && event.key === "CapsLock";
  const isOn = event.getModifierState("CapsLock");
  if (isSwitch && isOn !== wasCapsLockOn) {
    send("down CapsLock");
    send("up CapsLock");
  }
  wasCapsLockOn = isOn;
  return isSwitch;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (followCapsLock(event)) return;
  // Reloading, the developer tools and the system's own shortcuts stay the browser's.
  if (event.key === "F5" || event.key === "F12" || (event.metaKey && !isMac)) return;
  // A screen reader's user presses the button that has the browser's focus.
  if (event.target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ")) return;
  // Ctrl with Alt is Windows' AltGr, which types.
  const hasControl = event.metaKey || (event.ctrlKey && !event.altKey);
  if (!event.repeat) {
    const place = placeOf(event);
    const modifiers = `${event.shiftKey ? " +shift" : ""}${hasControl ? " +control" : ""}`;
    const reply = send(`down ${place}${modifiers}`, event.altKey ? "" : characterOf(event));
    keysDown.set(event.code, { place, isTaken: reply === "taken" });
  }
  const isTyped = characterOf(event) && !hasControl;
  if (isTyped) send(`${event.repeat ? "repeat" : "type"} ${event.key}`);
  if (isTyped || keysDown.get(event.code)?.isTaken) event.preventDefault();
  if (event.key !== "Escape") gesture();
}

/** @param {KeyboardEvent} event */
function keyUp(event) {
  if (followCapsLock(event)) return;
  // macOS reports no release of a letter while Cmd is down.
  for (const code of isMac && event.key === "Meta" ? [...keysDown.keys()] : [event.code]) {
    const down = keysDown.get(code);
    if (down) send(`up ${down.place}`);
    keysDown.delete(code);
  }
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

/** A frame that is denied gamepads throws. */
function gamepads() {
  try {
    return navigator.getGamepads?.() ?? [];
  } catch {
    return [];
  }
}

function pollPads() {
  const before = padsSeen;
  padsSeen = new Set();
  for (const pad of gamepads()) {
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
  addEventListener("keyup", keyUp);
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
