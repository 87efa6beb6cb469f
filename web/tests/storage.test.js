// What is kept in the browser, and what happens when nothing can be.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { clearALine, clickMoves, TETRIS_LINK } from "./support/games.js";
import { until } from "./support/tab.js";

const visit = visitors(after);

async function finishAs(tab, name) {
  await tab.click("Back", "Yes");
  await tab.find("Enter your name");
  // Input counts again once the play has died down.
  await tab.ticks(31);
  await tab.page.keyboard.type(name);
  await tab.press("Enter");
}

async function resignAtCheckers(tab) {
  await tab.click("Two players");
  await clickMoves(tab, "c3 d4");
  await tab.click("Resign", "Yes");
  await tab.reaches((state) => state.result !== "*");
  // For half a second after the end, a click is taken for a late move.
  await tab.ticks(35);
}

/** Runs in the page. Counts how often a notice about saving comes up. */
function countNotices() {
  let last = 0;
  window.notices = 0;
  const look = () => {
    const shown = (globalThis.arcade?.ask("text").match(/Cannot save/g) ?? []).length;
    window.notices += Math.max(shown - last, 0);
    last = shown;
    requestAnimationFrame(look);
  };
  look();
}

/** Runs in the page. A browser that is told to keep no site data throws like this. */
function blockStorage() {
  const refuse = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get: refuse });
  IDBFactory.prototype.open = refuse;
}

/** Runs in the page. Fills localStorage to its last character. */
function fillStorage() {
  for (let length = 1 << 22, filler = ""; length > 0; length >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(length));
      filler += "x".repeat(length);
    } catch {
      // That much does not fit; half of it may.
    }
  }
}

const DEPARTURES = {
  "a reload": (tab) => tab.reload().then(() => tab),
  async "a closed tab"(tab, visitor) {
    await Promise.all([tab.page.waitForEvent("close"), tab.page.close({ runBeforeUnload: true })]);
    return visitor.open("#slide-puzzle");
  },
  async "the browser's Back"(tab, visitor) {
    await tab.page.goBack();
    return visitor.open("#slide-puzzle");
  },
};

for (const [departure, leave] of Object.entries(DEPARTURES)) {
  test(`${departure} loses no move, though no frame follows it`, async (t) => {
    const visitor = await visit(t);
    const first = await visitor.open("#slide-puzzle?seed=1");
    await first.click("3x3");
    await first.reaches((state) => state.board);
    await first.stopFrames();
    await first.press("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown");
    const { board, moves } = await first.reaches((state) => Number(state.moves) >= 2);
    const second = await leave(first, visitor);
    await second.click("Continue");
    await second.reaches((state) => state.board === board && state.moves === moves);
  });
}

test("a real-time game continues paused, and its score outlives the tab", async (t) => {
  const visitor = await visit(t);
  const tab = await visitor.open(TETRIS_LINK);
  await tab.click("Play");
  await clearALine(tab);
  await tab.stopFrames();
  const before = await tab.state();
  await tab.reload();
  await tab.click("Continue");
  await tab.find("Paused");
  assert.deepEqual(await tab.state(), before);
  await finishAs(tab, "Ada");
  await tab.find("Configure");
  await tab.page.close();
  const next = await visitor.open("#tetris");
  assert.doesNotMatch(await next.text(), /Continue/);
  await next.click("Scores");
  await next.find("Ada");
});

test("two tabs do not lose each other's scores", async (t) => {
  const visitor = await visit(t);
  const tabs = { Ann: await visitor.open(TETRIS_LINK), Bob: await visitor.open(TETRIS_LINK) };
  for (const [name, tab] of Object.entries(tabs)) {
    await tab.page.bringToFront();
    await tab.click("Play");
    await clearALine(tab);
    await finishAs(tab, name);
  }
  await tabs.Bob.click("Scores");
  for (const name of Object.keys(tabs)) await tabs.Bob.find(name);
});

test("a damaged save is kept aside untouched, and the player is told", async (t) => {
  const tab = await (await visit(t)).open("#tetris");
  await tab.page.evaluate(() => localStorage.setItem("arcade/tetris/save.ron", "(version: 1, gam"));
  await tab.reload();
  assert.match(await tab.text(), /tetris\/save\.ron is damaged/);
  assert.deepEqual(await tab.page.evaluate(() => ({ ...localStorage })), { "arcade/tetris/save.ron.kept-1": "(version: 1, gam" });
});

for (const [fault, cause] of [["blocked", blockStorage], ["full", fillStorage]]) {
  test(`storage that is ${fault} gives one notice, and play goes on`, async (t) => {
    const visitor = await visit(t);
    await visitor.profile.addInitScript(countNotices);
    await visitor.profile.addInitScript(cause);
    const tab = await visitor.open(TETRIS_LINK);
    await tab.press("m");
    await until(() => tab.text(), (text) => text.includes(`storage is ${fault}`));
    await tab.hurry(10);
    await until(() => tab.text(), (text) => !text.includes("Cannot save"));
    await tab.hurry(1);
    await tab.click("Play");
    await clearALine(tab);
    await finishAs(tab, "Ada");
    await tab.click("Scores");
    await tab.find("Ada");
    await tab.ticks(10);
    assert.equal(await tab.page.evaluate(() => window.notices), 1);
  });
}

/** Runs in the page. Gives IndexedDB room for so many files; one more aborts as a full disk does. */
function limitFiles(room) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    this.count().onsuccess = ({ target }) => {
      if (target.result <= room) return;
      Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
      this.transaction.abort();
    };
    return request;
  };
}

test("when there is no room for a replay, the oldest goes and the scores stay", async (t) => {
  const tab = await (await visit(t)).open("#checkers");
  await tab.page.evaluate(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("arcade").onsuccess = ({ target }) => resolve(target.result)));
    const files = database.transaction("files", "readwrite").objectStore("files");
    for (const name of ["cache/table.bin", "replays/02.ron", "replays/01.ron"]) files.put(new Uint8Array(9), name);
    await new Promise((resolve) => (files.transaction.oncomplete = resolve));
  });
  await tab.reload();
  // The run adds a replay and a line of history.
  await tab.page.evaluate(limitFiles, 4);
  await resignAtCheckers(tab);
  const names = await until(() => tab.stored(), (all) => /^history\//.test(all[1]) && /^replays\/\w{16}\.ron$/.test(all.at(-1)));
  assert.deepEqual([names.length, names[0], names[2]], [4, "cache/table.bin", "replays/02.ron"]);
  assert.ok(await tab.page.evaluate(() => localStorage.getItem("arcade/checkers/scores.ron")));
  assert.doesNotMatch(await tab.text(), /Cannot save/);
});

test("with no room for any replay there is a notice, and this one can still be watched", async (t) => {
  const tab = await (await visit(t)).open("#checkers");
  await tab.page.evaluate(limitFiles, 0);
  await resignAtCheckers(tab);
  await tab.find(/^Cannot save the (replay|history)/);
  await tab.click("Back", "Replays", / long\b/);
  await tab.find("Take over");
});
