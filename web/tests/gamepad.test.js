// A simulated gamepad, at the browser's Gamepad API.

import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { columnsOf } from "./support/games.js";

const visit = visitors(after);
/** Places in the standard layout. */
const BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Sets what the gamepad is doing, or unplugs it if that is nothing, and waits for the program to read it. */
async function hold(tab, reading) {
  await tab.page.evaluate((now) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === now?.button }));
    const pad = now && { index: 1, connected: true, mapping: "standard", buttons, axes: [now.tilt ?? 0, 0, 0, 0] };
    navigator.getGamepads = () => [null, pad ?? null, null, null];
    // A press lasts one frame, so that a slow machine cannot make it repeat.
    if (now?.button !== undefined) requestAnimationFrame(() => (buttons[now.button].pressed = false));
  }, reading);
  await tab.ticks(2);
  await tab.ticks(2);
}

async function push(tab, ...names) {
  for (const name of names) await hold(tab, { button: BUTTONS[name] });
}

test("a gamepad plugged in mid-run steers and pauses, and lets go when it is pulled out", async (t) => {
  const tab = await (await visit(t)).open("#tetris?seed=1");
  await tab.click("Play");
  await tab.reaches((state) => state.piece);
  await push(tab, "Up");
  await tab.reaches((state) => state.pieces === "1");
  await push(tab, "Start");
  await tab.find("Paused");
  await push(tab, "A");
  await hold(tab, { tilt: -0.9 });
  await tab.reaches((state) => columnsOf(state).includes(0));
  await hold(tab);
  await tab.press("Space");
  await tab.reaches((state) => state.pieces === "2");
  await tab.ticks(30);
  await tab.reaches((state) => state.pieces === "2" && Math.min(...columnsOf(state)) >= 3);
});

test("a gamepad alone goes from the launcher into a game and plays it", async (t) => {
  const tab = await (await visit(t)).open("?seed=1");
  await push(tab, "Right", "A");
  await tab.find("3x3");
  await push(tab, "B");
  await tab.find("Daily challenge");
  await push(tab, "A", "A");
  await tab.reaches((state) => state.moves === "0");
  await push(tab, "Left", "Right");
  await tab.reaches((state) => Number(state.moves) > 0);
});
