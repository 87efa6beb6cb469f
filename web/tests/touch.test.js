// Each game to its end by touch alone, on a phone that is turned in the middle.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { phone, SIDEWAYS, UPRIGHT, visitors } from "./support/browser.js";
import { clearALine, clickMoves, columnsOf, loseToInvaders, solution, STEPS, TETRIS_LINK, tileFor, topOut } from "./support/games.js";

const visit = visitors(after);

/** Turns the phone, plays a little, and turns it back. Back, Pause and Sound stay on the screen. */
async function whileTurned(tab, viewport, play) {
  const home = tab.page.viewportSize();
  await tab.turn(viewport);
  for (const button of ["Back", "Pause", "Sound on"]) {
    const { x, y } = await tab.place(await tab.find(button));
    assert.ok(x > 0 && x < viewport.width && y > 0 && y < viewport.height, `${button} is at ${x}, ${y}`);
  }
  await play();
  await tab.turn(home);
}

async function enterName(tab) {
  await tab.find("Enter your name");
  // Input counts again once the play has died down.
  await tab.ticks(31);
  await tab.click("Z", "o", "e", "OK", "Scores");
  await tab.find("Zoe");
}

for (const [way, viewport, turned] of [["upright", UPRIGHT, SIDEWAYS], ["sideways", SIDEWAYS, UPRIGHT]]) {
  const open = async (t, link) => (await visit(t, phone(viewport))).open(link);

  test(`Tetris, ${way}, with two thumbs at once`, async (t) => {
    const tab = await open(t, TETRIS_LINK);
    await tab.click("Play");
    await clearALine(tab);
    await whileTurned(tab, turned, async () => {
      await tab.touch(0, await tab.find("Right"));
      const { pieces } = await tab.reaches((state) => columnsOf(state).includes(9));
      await tab.touch(1, await tab.find("Drop"));
      await tab.lift(1);
      // The first thumb is still down, and takes the next block to the wall too.
      await tab.reaches((state) => state.pieces !== pieces && columnsOf(state).includes(9));
      await tab.lift(0);
    });
    await topOut(tab);
    await enterName(tab);
  });

  test(`the sliding puzzle, ${way}, by taps and swipes`, async (t) => {
    const tab = await open(t, "#slide-puzzle?seed=1");
    await tab.click("3x3");
    const ways = solution(t, (await tab.reaches((state) => state.board)).board);
    const slide = async (index) => {
      const tile = await tab.find(tileFor((await tab.state()).board, ways[index]));
      const [x, y] = STEPS[ways[index]];
      await tab.touch(0, tile);
      if (index % 2) await tab.touch(0, { x: tile.x + 50 * x, y: tile.y + 50 * y });
      await tab.lift(0);
      await tab.reaches((state) => state.moves === String(index + 1));
      await tab.ticks(12);
    };
    await tab.hurry(4);
    await slide(0);
    await whileTurned(tab, turned, () => slide(1));
    for (let index = 2; index < ways.length; index++) await slide(index);
    assert.equal((await tab.state()).solved, "true");
    await tab.click("New game");
    await tab.reaches((state) => state.solved === "false");
  });

  test(`checkers, ${way}`, async (t) => {
    const tab = await open(t, "#checkers");
    await tab.click("Two players");
    await clickMoves(tab, "c3 d4", "f6 e5");
    await whileTurned(tab, turned, () => clickMoves(tab, "d4 f6"));
    await clickMoves(tab, "g7 e5");
    assert.equal((await tab.state()).captures, "1,1");
    await tab.click("Resign", "Yes");
    await tab.find("Red wins");
  });

  test(`Invaders, ${way}, dragging and firing at once`, async (t) => {
    const tab = await open(t, "#invaders");
    await tab.click("LED Panel");
    await whileTurned(tab, turned, async () => {
      const strip = await tab.find("Drag");
      await tab.touch(0, strip);
      await tab.touch(1, await tab.find("Fire"));
      await tab.touch(0, { ...strip, x: 1 });
      const { score } = await tab.reaches((state) => state.cannon === "0" && state.score !== "0");
      await tab.touch(0, { ...strip, x: 355 });
      await tab.reaches((state) => state.cannon === "31" && state.score !== score);
      await tab.lift(0);
      await tab.lift(1);
    });
    await loseToInvaders(tab, () => tab.clickAt({ x: 180, y: 100 }));
    await enterName(tab);
  });
}

test("the page neither scrolls nor zooms, and the picture keeps clear of a notch", async (t) => {
  const tab = await (await visit(t, phone(SIDEWAYS))).open("#tetris");
  const at = { x: 300, y: 150, gestureSourceType: "touch" };
  await tab.devtools("Input.synthesizePinchGesture", { ...at, scaleFactor: 2 });
  await tab.devtools("Input.synthesizeScrollGesture", { ...at, xDistance: -80, yDistance: -80 });
  await tab.devtools("Input.synthesizeTapGesture", { ...at, tapCount: 2 });
  assert.deepEqual(await tab.page.evaluate(() => [visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]), [1, 0, 0]);

  await tab.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, bottom: 21 } });
  await tab.page.waitForFunction(() => document.getElementById("glcanvas").height === 319);
  assert.deepEqual(await tab.page.locator("#glcanvas").boundingBox(), { x: 47, y: 0, width: 797, height: 319 });
  await tab.ticks(2);
  await tab.click("Back");
  await tab.find("Daily challenge");
});
