// What people do without meaning to: a second tab, a double click, and playing on after the end.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { clearALine, clickMoves, TETRIS_LINK, topOut } from "./support/games.js";
import { until } from "./support/tab.js";

const visit = visitors(after);

/** Makes a tab save, as it does when it is hidden or closed. */
function hide(tab) {
  return tab.page.evaluate(() => window.dispatchEvent(new Event("pagehide")));
}

async function continueElsewhere(visitor, first) {
  await hide(first);
  const second = await visitor.open("#checkers");
  await second.click("Continue");
  await second.reaches((state) => state.fen);
  return second;
}

test("closing a tab that was left behind does not bring its older game back", async (t) => {
  const visitor = await visit(t);
  const first = await visitor.open("#checkers");
  await first.click("Two players");
  await clickMoves(first, "c3 d4");
  const second = await continueElsewhere(visitor, first);
  await clickMoves(second, "f6 g5");
  const { fen } = await second.state();
  await hide(second);
  await until(() => first.page.evaluate(() => Object.values(localStorage).join()), (stored) => stored.includes("revision:2"));
  await first.page.bringToFront();
  await first.reload();
  await first.click("Continue");
  await first.reaches((state) => state.fen === fen);
});

test("a game that was finished in another tab does not return", async (t) => {
  const visitor = await visit(t);
  const first = await visitor.open("#checkers");
  await first.click("Two players");
  await clickMoves(first, "c3 d4");
  const second = await continueElsewhere(visitor, first);
  await second.click("Resign", "Yes");
  await second.reaches((state) => state.result !== "*");
  await until(() => first.page.evaluate(() => Object.keys(localStorage).join()), (names) => !names.includes("/saves/"));
  await first.page.bringToFront();
  await first.press("ArrowLeft");
  await first.find("Two players");
  await until(() => first.text(), (text) => text.includes("ended in another window"));
  assert.doesNotMatch(await first.text(), /Continue/);
});

test("a double click on a card starts no game", async (t) => {
  const tab = await (await visit(t)).open("");
  const { x, y } = await tab.place(await tab.find("Space Invaders"));
  // However slow the machine, both clicks fall within the time of a double one.
  await tab.hurry(0.02);
  await tab.page.mouse.dblclick(x, y);
  await tab.hurry(1);
  await tab.find("How to play");
  await tab.ticks(30);
  await tab.find("LED Panel");
  assert.deepEqual(await tab.state(), {});
});

test("keys that are still being hit at the end neither spoil the name nor skip the result", async (t) => {
  const tab = await (await visit(t)).open(TETRIS_LINK);
  await tab.click("Play");
  await clearALine(tab);
  await topOut(tab);
  // The page itself hits the keys on every frame, so that no slow machine leaves a gap between them.
  await tab.page.evaluate(async () => {
    const canvas = document.getElementById("glcanvas");
    for (let asked = 0; asked < 60; asked += Number(arcade.ask("text").includes("Enter your name"))) {
      for (const [code, key] of [["KeyZ", "z"], ["Space", " "], ["ArrowLeft", "ArrowLeft"]]) {
        for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
      }
      await new Promise(requestAnimationFrame);
    }
  });
  await tab.ticks(31);
  await tab.press("Enter");
  await tab.click("Scores");
  await tab.find("Player");
});

test("the key that answers Yes does not become the name", async (t) => {
  const tab = await (await visit(t)).open(TETRIS_LINK);
  await tab.click("Play");
  await clearALine(tab);
  await tab.press("Escape", "y");
  await tab.find("Enter your name");
  await tab.press("Enter");
  await tab.click("Scores");
  await tab.find("Player");
});
