// A native player and Chromium play each mode to its end through the real server, while a third watches.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "../support/browser.js";
import { run } from "../support/native.js";
import { Native, startServer } from "../support/online.js";
import { until } from "../support/tab.js";

const visit = visitors(after);
const isOver = (state) => state.link === "over";
/** On a machine that stalls again and again, a game may be over sooner than planned. */
const hasBegun = (state) => state.link === "playing" || isOver(state);

/** A game between a native host and a tab, with a native watcher. The host names a mode, or clicks these labels. */
async function meet(t, mode, labels = []) {
  const visitor = await visit(t);
  const { address } = await startServer(t);
  visitor.site.address = address;
  const host = new Native(t, ["--server", address, ...(mode ? ["--host", mode] : [])]);
  await host.click(...labels);
  const { room } = await host.reaches((state) => state.link === "lobby");
  const tab = await visitor.open(`?room=${room.toLowerCase()}`);
  await tab.click("Ready");
  await host.click("Ready");
  const seats = await Promise.all([host.reaches(hasBegun), tab.reaches(hasBegun)]);
  const watcher = new Native(t, ["--join", `${address}?room=${room}`]);
  seats.push(await watcher.reaches(hasBegun));
  assert.deepEqual(seats.map((state) => state.seat), ["0", "1", "none"]);
  return { address, room, host, tab, watcher };
}

/** All three end on one checksum, and the host has the game in its history, once. */
async function agree({ host, tab, watcher }) {
  const ends = await Promise.all([host, tab, watcher].map((player) => player.reaches(isOver)));
  assert.match(ends[0].checksum, /^\d+$/);
  assert.equal(new Set(ends.map((state) => state.checksum)).size, 1);
  const rows = () => run("arcade", host.folder, ["history", "--csv"]).trim().split("\n").length - 1;
  assert.equal(await until(rows), 1);
  await tab.find("Rematch");
  return ends;
}

function topOut(player) {
  return until(() => player.do("key Space", "wait 2"), isOver);
}

test("checkers goes on after a reload and a killed process, and a rematch swaps the colours", async (t) => {
  const game = await meet(t, "checkers");
  const { address, room, tab } = game;
  await game.host.do("type 11-15", "key Enter");
  await tab.reaches((state) => state.plies === "1");
  await tab.reload();
  await tab.reaches((state) => state.link === "playing" && state.seat === "1" && state.plies === "1");
  await game.host.kill();
  await tab.page.keyboard.type("23-19");
  await tab.press("Enter");
  const host = new Native(t, ["--server", address, "--join", room], { folder: game.host.folder });
  await host.reaches((state) => state.seat === "0" && state.plies === "2");
  await tab.click("Resign", "Yes");
  const ends = await agree({ ...game, host });
  assert.deepEqual(ends.map((state) => state.result), ["1-0", "1-0", "1-0"]);

  // Input counts again once the play has died down.
  await tab.ticks(31);
  await Promise.all([host.click("Rematch"), tab.click("Rematch")]);
  await tab.reaches((state) => state.link === "playing");
  await tab.page.keyboard.type("9-13");
  await tab.press("Enter");
  await host.reaches((state) => state.link === "playing" && state.plies === "1");
  await host.kill();
});

test("Versus waits for a tab that reloads", async (t) => {
  const game = await meet(t, "versus");
  await until(async () => (await game.tab.press("Space"), game.host.do("wait 30")), (state) => state.pieces2 > 0 || isOver(state));
  await game.tab.reload();
  assert.equal((await game.tab.reaches(hasBegun)).seat, "1");
  await topOut(game.host);
  await agree(game);
});

for (const mode of ["sprint", "dig"]) {
  test(`a race of ${mode} goes to the one who outlasts the other`, async (t) => {
    const game = await meet(t, mode);
    await game.tab.press("Space");
    await topOut(game.host);
    assert.deepEqual((await agree(game)).map((state) => state.place), ["2", "1", "none"]);
  });
}

test("a puzzle race goes to the one who solves it", async (t) => {
  const game = await meet(t, "slide-puzzle");
  const { board } = await game.host.do();
  assert.equal((await game.tab.state()).board, board);
  const moves = run("slide-puzzle", game.host.folder, ["solve", "--method", "tutor"], board).trim().split("\t")[2];
  const keys = { L: "Left", R: "Right", U: "Up", D: "Down" };
  const steps = [...moves.matchAll(/([LRUD])(\d*)/g)].flatMap(([, way, count]) => Array(Number(count || 1)).fill(`key ${keys[way]}`));
  assert.equal((await game.host.do(...steps)).solved, "true");
  assert.deepEqual((await agree(game)).map((state) => state.place), ["1", "2", "none"]);
});

test("the campaign for two is flown to its end", async (t) => {
  // Ships that stand still do not last long on a late stage.
  const game = await meet(t, undefined, ["Online", "Host", "Campaign", "Difficulty", ...Array(8).fill("Stages"), "Open room"]);
  await game.tab.page.keyboard.down("Space");
  await game.host.reaches((state) => state.score > 0 || isOver(state));
  await game.tab.page.keyboard.up("Space");
  await agree(game);
});
