// Two servers on one PostgreSQL, behind nginx with TLS.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Native, startProxy, startServer } from "../support/online.js";
import { until } from "../support/tab.js";

async function cluster(t) {
  assert.ok(process.env.ARCADE_DATABASE, "ARCADE_DATABASE must name a PostgreSQL, as .ci/online does");
  const flags = ["--behind-proxy", "--database", process.env.ARCADE_DATABASE];
  const servers = await Promise.all([startServer(t, ...flags), startServer(t, ...flags)]);
  const { address, certificate } = await startProxy(t, servers);
  const player = (...words) => new Native(t, ["--server", address, ...words], { env: { SSL_CERT_FILE: certificate } });
  return { servers, player };
}

test("rooms are spread over both servers, and their players meet", async (t) => {
  const { servers, player } = await cluster(t);
  // Each room is on either server by chance, so thirty on one do not happen.
  for (let rooms = 0; !servers.every(({ log }) => log.includes("room opened")); rooms++) {
    assert.ok(rooms < 30, "every room went to one server");
    const host = player("--host", "checkers");
    const { room } = await host.reaches((state) => state.link === "lobby");
    const guest = player("--join", room.toLowerCase());
    await guest.reaches((state) => state.seat === "1");
    for (const member of [guest, host]) await member.do("key Escape", "wait 10").then(() => member.kill());
  }
});

test("quick match brings two players into one room", async (t) => {
  const { player } = await cluster(t);
  const players = [player(), player()];
  await Promise.all(players.map((one) => one.click("Online", "Quick match", "Versus")));
  const states = await Promise.all(players.map((one) => one.reaches((state) => state.players === "2")));
  assert.equal(states[0].room, states[1].room);
});

test("a score that was agreed to is on the leaderboard of either server", async (t) => {
  const { servers, player } = await cluster(t);
  const one = player();
  await one.click("Online", "Leaderboards", "Send scores", "Yes");
  await one.do("key Escape", "key Escape");
  await one.click("Tetris", "Modes", "Marathon");
  await until(() => one.do("key Space", "wait 2"), (state) => state.over === "true");
  const { score } = await one.do();
  for (const { address } of servers) {
    const { tables } = await until(async () => (await fetch(`${address}api/scores/tetris`)).json(), (scores) => scores.tables.length > 0);
    assert.deepEqual([tables[0].table, tables[0].entries[0].value], ["marathon", Number(score)]);
  }
});
