// A challenge goes from the browser to the desktop and back, with no server.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { solution } from "./support/games.js";
import { parseState, run, scratch } from "./support/native.js";

const visit = visitors(after);
const KEYS = { U: "Up", D: "Down", L: "Left", R: "Right" };

/** Solves the board, and more slowly than a script does. */
async function solve(tab, ways) {
  for (const [index, way] of ways.entries()) {
    await tab.press(`Arrow${KEYS[way]}`);
    await tab.reaches((state) => state.moves === String(index + 1));
    await tab.ticks(4);
  }
  await tab.find("Solved!");
  // Input counts again once the play has died down.
  await tab.ticks(31);
}

test("a challenge goes from the browser to the desktop and back", async (t) => {
  const visitor = await visit(t);
  await visitor.profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await visitor.open("#slide-puzzle?seed=1");
  await tab.click("3x3");
  const { board } = await tab.reaches((state) => state.board);
  const ways = solution(t, board);
  await solve(tab, ways);
  await tab.click("Challenge");
  await tab.find("Enter your name");
  await tab.press("Z", "Enter");
  await tab.find(/^Copied/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${visitor.site.address}#challenge=`), link);
  await tab.page.close();

  const moves = ways.map((way) => `key ${KEYS[way]}`);
  const steps = [`paste ${link}`, "state", ...moves, "wait 200", "expect You win by", "click Challenge", "key Enter", "clipboard"];
  const [start, back] = run("arcade", scratch(t), ["script", "-"], steps.join("\n")).trim().split("\n\n");
  assert.deepEqual([parseState(start).board, parseState(start).ghost], [board, "true"]);

  const again = await visitor.open(back);
  await again.reaches((state) => state.ghost === "true" && state.board === board);
  await solve(again, ways);
  await again.find(/^You lose by/);
});
