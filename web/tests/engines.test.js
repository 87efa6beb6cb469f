// The site in Firefox and in WebKit, which is Safari's engine.

import assert from "node:assert/strict";
import { test } from "node:test";

import { firefox, webkit } from "./support/engines.js";
import { solution, tileFor } from "./support/games.js";
import { serve } from "./support/server.js";
import { Tab, until } from "./support/tab.js";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
/** How each game is started from its first page, and something that its state then has. */
const STARTS = { tetris: ["Play", "piece"], checkers: ["Two players", "fen"], invaders: ["LED Panel", "cannon"] };

/** Runs in the page before all else, since WebKit's driver reports no errors. The list outlasts a reload. */
function collectFaults() {
  const note = (...words) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${words.join(" ")}\n`);
  console.error = window.alert = note;
  addEventListener("error", (event) => note(event.message ?? `${event.target.src} did not load`), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
}

/** Waits until the address names the game in play. A change of address would cancel the next navigation. */
function hasArrived(tab) {
  return tab.page.waitForFunction(() => location.hash.includes("/"));
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`in ${name} every game starts, and one is played, reloaded and finished offline`, async (t) => {
    const site = await serve();
    t.after(() => site.stop());
    site.files.set("index.html", String(site.files.get("index.html")).replace("<title>", `<script>(${collectFaults})()</script><title>`));
    const tab = new Tab(await launch(t), {});
    const open = async (game) => {
      // Another query makes it another page.
      await tab.page.goto(`${site.address}?seed=1&${game}#${game}`);
      await tab.started();
    };
    for (const [game, [button, key]] of Object.entries(STARTS)) {
      await open(game);
      await tab.click(button);
      await tab.reaches((state) => state[key]);
      await hasArrived(tab);
    }

    await open("slide-puzzle");
    await tab.click("3x3");
    const [first, ...rest] = solution(t, (await tab.reaches((state) => state.board)).board);
    await tab.click(tileFor((await tab.state()).board, first));
    const { board } = await tab.reaches((state) => state.moves === "1");
    await hasArrived(tab);
    await tab.reload();
    await tab.click("Continue");
    await tab.reaches((state) => state.board === board);

    await tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await hasArrived(tab);
    site.stop();
    await tab.reload();
    await tab.click("Continue");
    await tab.reaches((state) => state.board === board);
    // A game that is continued may wait behind its pause.
    if ((await tab.text()).includes("Resume")) await tab.click("Resume");
    await tab.press(...rest.map((way) => ARROWS[way]));
    await tab.reaches((state) => state.solved === "true");

    await tab.page.evaluate(() => history.back());
    await until(() => tab.page.evaluate(() => location.hash), (hash) => hash === "#slide-puzzle");
    await tab.find("3x3");
    assert.equal(await tab.page.evaluate(() => sessionStorage.faults ?? ""), "");
  });
}
