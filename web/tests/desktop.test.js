// Each game by keyboard and mouse.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { clearALine, clickMoves, columnsOf, hitAnInvader, solution, square, TETRIS_LINK, tileFor, topOut } from "./support/games.js";

const visit = visitors(after);
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

test("Tetris is played by keys and the mouse, and typing a name sets off no hotkey", async (t) => {
  const tab = await (await visit(t)).open(TETRIS_LINK);
  await tab.click("Play");
  await clearALine(tab);
  await tab.press("p");
  await tab.click("Resume");
  await tab.page.mouse.move(320, 180);
  await tab.page.mouse.down();
  await tab.page.mouse.move(220, 180, { steps: 5 });
  await tab.page.mouse.up();
  await tab.reaches((state) => columnsOf(state).includes(0));
  await topOut(tab);
  await tab.find("Enter your name");
  // Input counts again once the play has died down.
  await tab.ticks(31);
  await tab.page.keyboard.type("Pam (1)");
  await tab.press("Enter");
  await tab.click("Scores");
  await tab.find("Pam (1)");
  await tab.find("Sound on");
});

test("the sliding puzzle is solved by arrows and clicks, in a window of any size and density", async (t) => {
  const tab = await (await visit(t, { viewport: { width: 555, height: 401 }, deviceScaleFactor: 1.25 })).open("#slide-puzzle?seed=1");
  await tab.press("3");
  const ways = solution(t, (await tab.reaches((state) => state.board)).board);
  for (const [index, way] of ways.entries()) {
    await (index % 4 ? tab.press(ARROWS[way]) : tab.click(tileFor((await tab.state()).board, way)));
    await tab.reaches((state) => state.moves === String(index + 1));
    if (index % 4 === 3) await tab.ticks(20);
  }
  assert.equal((await tab.state()).solved, "true");
});

test("checkers is played by clicks, a drag and typing", async (t) => {
  const tab = await (await visit(t)).open("#checkers");
  await tab.click("Two players");
  await clickMoves(tab, "c3 d4");
  const [from, to] = [await square(tab, "f6"), await square(tab, "e5")];
  await tab.page.mouse.move(from.x, from.y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(to.x, to.y, { steps: 4 });
  await tab.page.mouse.up();
  await tab.reaches((state) => state.plies === "2");
  await tab.page.keyboard.type("D4xF6");
  await tab.press("Enter");
  await tab.reaches((state) => state.captures === "1,0");
});

test("the computer answers a checkers move", async (t) => {
  const tab = await (await visit(t)).open("#checkers");
  await tab.click("Computer", "Play");
  await clickMoves(tab, "c3 d4");
  await tab.reaches((state) => state.plies === "2");
});

test("Invaders follows the keys and the mouse, and pauses when the focus is lost", async (t) => {
  const tab = await (await visit(t)).open("#invaders");
  await tab.click("LED Panel");
  await tab.page.keyboard.down("ArrowLeft");
  await tab.reaches((state) => state.cannon === "0");
  await tab.page.keyboard.up("ArrowLeft");
  const { score } = await hitAnInvader(tab, () => tab.press("Space"));
  await tab.page.mouse.move(630, 200);
  await tab.reaches((state) => state.cannon === "31");
  await tab.page.mouse.down();
  await tab.reaches((state) => Number(state.score) > Number(score));
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  await tab.find("Paused");
});

test("a letter counts as printed, wherever the layout puts it", async (t) => {
  const tab = await (await visit(t)).open("#tetris");
  // M on a French keyboard, and the same key's place on a Russian one.
  for (const [key, code, label] of [["m", "Semicolon", "Sound off"], ["ь", "KeyM", "Sound on"]]) {
    for (const type of ["keyDown", "keyUp"]) await tab.devtools("Input.dispatchKeyEvent", { type, key, code });
    await tab.find(label);
  }
});

test("a board is copied to the clipboard and pasted from it", async (t) => {
  const visitor = await visit(t);
  await visitor.profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await visitor.open("#slide-puzzle");
  await tab.click("3x3", "Copy");
  await tab.find(/^Copied/);
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), (await tab.state()).board);
  const pastes = { "1 2 3/4 5 6/0 7 8": () => tab.click("Paste"), "1 2 3/0 5 6/4 7 8": () => tab.press("ControlOrMeta+v") };
  for (const [board, paste] of Object.entries(pastes)) {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), board);
    await paste();
    await tab.reaches((state) => state.board === board);
  }
});

test("F11 enters full screen and leaves it", async (t) => {
  const tab = await (await visit(t)).open("#checkers");
  for (const isFull of [true, false]) {
    await tab.press("F11");
    await tab.page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, isFull);
    await tab.ticks(2);
  }
});
