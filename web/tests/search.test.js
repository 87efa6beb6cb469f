// Long searches between frames. How fast they go is measured by bench.js.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { run, scratch, script } from "./support/native.js";
import { until } from "./support/tab.js";

const visit = visitors(after);
/** One of the boards that need 80 moves, the most that any 4x4 needs. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

test("frames and input go on during a long search, and so does the search", async (t) => {
  const tab = await (await visit(t)).open("#slide-puzzle");
  await tab.drop("board.txt", HARDEST);
  await tab.reaches((state) => state.board === HARDEST);
  for (const [index, key] of ["ArrowLeft", "ArrowUp", "ArrowRight"].entries()) {
    const before = await tab.load();
    await tab.press(key);
    await until(() => tab.load(), (now) => now.frames > before.frames + 5 && now.thought > before.thought + 0.1);
    assert.equal((await tab.state()).moves, String(index + 1));
  }
  assert.doesNotMatch(await tab.text(), /optimal/);
});

test("a 4x4's par is the native solver's, and its tables are kept in IndexedDB", async (t) => {
  const tab = await (await visit(t)).open("#slide-puzzle?seed=1");
  await tab.click("4x4");
  const { board } = await tab.reaches((state) => state.board);
  await tab.find(/optimal/);
  const [length] = run("slide-puzzle", scratch(t), ["solve"], board).split("\t");
  await tab.find(length);
  await until(() => tab.stored(), (names) => names.some((name) => name.startsWith("cache/")));
  assert.deepEqual((await tab.page.evaluate(() => Object.keys(localStorage))).filter((name) => name.includes("cache")), []);
});

test("the checkers coach agrees with the native one, though other code works out its network", async (t) => {
  for (const rules of ["International", "Russian", "Brazilian"]) {
    const clicks = ["Rules", rules, "Close", "Two players", "Hint"];
    const screen = script("checkers", scratch(t), 1, [...clicks.map((label) => `click ${label}`), "wait 300", "text"]);
    const tab = await (await visit(t)).open("#checkers?seed=1");
    await tab.click(...clicks);
    assert.equal((await tab.find(/The coach plays/)).text, screen.match(/The coach plays.*/)[0]);
  }
});
