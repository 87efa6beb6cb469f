// The page among other pages: its address, the browser's Back, frames, keys, and what a browser may refuse.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { columnsOf, solution } from "./support/games.js";
import { Tab, until } from "./support/tab.js";

const visit = visitors(after);
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

const isAt = (tab, hash) => until(() => tab.page.evaluate(() => location.hash), (now) => now === hash);
const go = (tab, steps) => tab.page.evaluate((count) => history.go(count), steps);

test("the address follows the screen, and Back goes up one", async (t) => {
  const tab = await (await visit(t)).open();
  await tab.click("Sliding Puzzle");
  await isAt(tab, "#slide-puzzle");
  await tab.click("Settings");
  await isAt(tab, "#slide-puzzle/settings");
  assert.equal(await tab.page.title(), "Settings – Arcade");
  await go(tab, -1);
  await tab.click("3x3");
  const { board } = await tab.reaches((state) => state.board);
  await tab.click((await tab.state()).board.match(/(\d) 0|0 (\d)/).findLast(Boolean));
  const moved = await tab.reaches((state) => state.board !== board);
  await isAt(tab, "#slide-puzzle/sliding-puzzle");
  await go(tab, -2);
  await tab.find("Daily challenge");
  await isAt(tab, "");
  await go(tab, 1);
  await tab.click("Continue");
  await tab.reaches((state) => state.board === moved.board);
});

test("leaving by the game's own Back leaves no entry behind, also after a link or a reload", async (t) => {
  const tab = await (await visit(t)).open("#tetris?seed=4");
  await tab.click("Settings");
  await isAt(tab, "#tetris/settings?seed=4");
  await tab.reload();
  await isAt(tab, "#tetris?seed=4");
  await tab.click("Back");
  await isAt(tab, "");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("in a frame that denies gamepads and full screen it plays, and Tab leaves it", async (t) => {
  const visitor = await visit(t);
  const frame = `<iframe src="./#checkers" allow="gamepad 'none'; fullscreen 'none'" width="640" height="360" style="border: 0"></iframe>`;
  visitor.site.files.set("host.html", `<link rel="icon" href="icon-192.png"><body style="margin: 0; overflow: hidden">${frame}<button>Next</button>`);
  const { page } = await visitor.browse("host.html");
  const inner = await until(() => page.frames()[1]);
  const calls = { evaluate: inner.evaluate.bind(inner), waitForFunction: inner.waitForFunction.bind(inner) };
  const tab = new Tab({ ...calls, mouse: page.mouse, keyboard: page.keyboard }, {});
  await tab.started();
  const entries = await page.evaluate(() => history.length);
  await tab.click("Settings");
  await tab.find("CRT filter");
  assert.doesNotMatch(await tab.text(), /Full screen/);
  await tab.press("Tab");
  await page.waitForFunction(() => document.activeElement.localName === "button");
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("keys count while Ctrl is down, and the browser keeps its own shortcuts", async (t) => {
  const tab = await (await visit(t)).open("#tetris?seed=1");
  await tab.click("Play");
  await tab.reaches((state) => state.piece);
  await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)));
  await tab.page.keyboard.down("Control");
  await tab.page.keyboard.down("ArrowLeft");
  await tab.reaches((state) => state.piece && columnsOf(state).includes(0));
  await tab.press("m");
  assert.equal(await tab.page.evaluate(() => window.wasTaken), false);
  await tab.ticks(2);
  await tab.find("Sound on");
});

test("on a Mac each press of Caps Lock counts, whether it turns the lock on or off", async (t) => {
  const visitor = await visit(t, { viewport: { width: 640, height: 360 }, userAgent: "Macintosh" });
  const settings = '(version: 1, data: (bindings: (keys: {"mute": [CapsLock]})))';
  // A new tab starts blank, and a blank page has no storage.
  await visitor.profile.addInitScript((text) => location.host && localStorage.setItem("arcade/settings.ron", text), settings);
  const tab = await visitor.open("");
  // Turning it off is a release in Chromium and Safari, and another press in Firefox.
  for (const [type, isOn] of [["keydown", true], ["keyup", false], ["keydown", true], ["keydown", false]]) {
    const key = { key: "CapsLock", code: "CapsLock", modifierCapsLock: isOn };
    await tab.page.evaluate((event) => dispatchEvent(new KeyboardEvent(...event)), [type, key]);
    await tab.find(isOn ? "Sound off" : "Sound on");
  }
});

test("where the browser will not keep the scores, the page says how to, once", async (t) => {
  const visitor = await visit(t);
  const tab = await visitor.open("#slide-puzzle?seed=1");
  await tab.page.evaluate(() => (navigator.storage.persist = async () => !(window.asked = (window.asked ?? 0) + 1)));
  await tab.click("3x3");
  const ways = solution(t, (await tab.reaches((state) => state.board)).board);
  await tab.press(...ways.map((way) => ARROWS[way]));
  await tab.reaches((state) => state.solved === "true");
  await go(tab, -1);
  await until(() => tab.text(), (text) => text.includes("To keep them, install this page"));
  assert.equal(await tab.page.evaluate(() => window.asked), 1);
});

test("a copy that the browser refuses is not called copied", async (t) => {
  const tab = await (await visit(t)).open("#slide-puzzle");
  await tab.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await tab.click("3x3");
  const { board } = await tab.reaches((state) => state.board);
  const offered = new Promise((resolve) => tab.page.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(dialog.defaultValue()))));
  await tab.click("Copy");
  assert.equal(await offered, board);
  await tab.ticks(2);
  assert.doesNotMatch(await tab.text(), /Copied/);
});
