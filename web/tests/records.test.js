// Records cross between the native build and the browser, in every rule set. Both ends play a record again
// from its seed and commands, and refuse it unless that gives its checksum.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { parseState, run, scratch, script } from "./support/native.js";
import { until } from "./support/tab.js";

const visit = visitors(after);

const STACK = "key Left; key Up; key Space; key Right; key Z; wait 70; key Space";
const SHOOT = "wait 240; key Left; key Space; down Right; wait 40; key Space; up Right; wait 90; key Space; wait 60";
const FINISH = "key Escape; click Yes";

/** A game, a rule set, and script steps that play a run of it to an end. */
const RUNS = [
  ["tetris", "classic", `click Play; ${STACK}; ${FINISH}`],
  ["tetris", "race", `click Modes; click Dig; key C; key A; ${STACK}; ${FINISH}`],
  ["tetris", "versus", `click Versus; click Start; wait 300; ${STACK}; ${FINISH}`],
  ["slide-puzzle", "classic", "click 3x3; key Left; key Up; key S; wait 900"],
  ["slide-puzzle", "modes", "click Levels; click 9; key Left; key Up; key S; wait 600"],
  ["checkers", "american", "click Computer; click Play; type 11-15; key Enter; wait 200; click Resign; click Yes"],
  ["invaders", "panel", `click LED Panel; ${SHOOT}; ${FINISH}`],
  ["invaders", "arcade", `click Arcade; ${SHOOT}; ${FINISH}`],
  ["invaders", "campaign", `click Campaign; click Start; ${SHOOT}; ${FINISH}`],
];

/** Long runs by the games' own players, which reach far more of the rules. */
const AUTOPLAYS = [
  "tetris --extended autoplay --lines 100",
  "invaders --mode panel autoplay --levels 6",
  "invaders --mode arcade autoplay --levels 2",
  "invaders --mode campaign autoplay --levels 4",
];

async function playInBrowser(tab, steps) {
  const keyName = (name) => name.replace(/^(?=Left|Right|Up|Down)/, "Arrow");
  const verbs = {
    click: (label) => tab.click(label),
    key: (name) => tab.press(keyName(name)),
    down: (name) => tab.page.keyboard.down(keyName(name)),
    up: (name) => tab.page.keyboard.up(keyName(name)),
    type: (text) => tab.page.keyboard.type(text),
    wait: (ticks) => tab.ticks(Number(ticks)),
  };
  for (const step of steps) {
    const [, verb, rest] = /^(\w+) (.*)$/.exec(step);
    await tab.hurry(verb === "wait" ? 10 : 1);
    await verbs[verb](rest);
  }
}

/** The final state that the native build finds for a record. */
function checkNatively(folder, file) {
  const state = parseState(run("arcade", folder, ["replay", file, "--check"]));
  assert.notDeepEqual(state, {});
  return state;
}

/** Takes the viewer to the end of its record, and waits for this state. */
async function assertEndsIn(tab, expected) {
  await tab.find("Take over");
  await tab.press("End");
  await tab.reaches((state) => isDeepStrictEqual(state, expected));
}

async function exportAs(tab, format, folder) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("Export", format)]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

for (const [game, rules, line] of RUNS) {
  test(`${game} ${rules}: a browser's record passes natively, and a native one opens by the picker`, async (t) => {
    const [folder, steps] = [scratch(t), line.split("; ")];
    const tab = await (await visit(t)).open(`#${game}?seed=7`);
    await playInBrowser(tab, steps);
    await until(() => tab.stored(), (names) => names.some((name) => name.startsWith("replays/")));
    await tab.reload();
    await tab.click("Replays", / long\b/);
    const exported = await exportAs(tab, "Record", folder);
    assert.match(readFileSync(exported, "utf8"), new RegExp(`rules: "${rules}-`));
    await assertEndsIn(tab, checkNatively(folder, exported));

    script(game, folder, 8, steps);
    const made = join(folder, "replays", readdirSync(join(folder, "replays"))[0]);
    const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Back", "Open a file")]);
    await picker.setFiles(made);
    await assertEndsIn(tab, checkNatively(folder, made));
  });
}

test("long native records are dropped on the page, and an edited one is refused", async (t) => {
  const folder = scratch(t);
  const file = join(folder, "long.ron");
  const tab = await (await visit(t)).open("#tetris");
  for (const [game, ...words] of AUTOPLAYS.map((line) => line.split(" "))) {
    run(game, folder, ["--seed", "3", ...words, "--record", file]);
    await tab.drop("long.ron", readFileSync(file, "utf8"));
    await assertEndsIn(tab, checkNatively(folder, file));
    await tab.click("Back");
    await tab.find("Configure");
  }
  await tab.drop("long.ron", readFileSync(file, "utf8").replace("seed: 3", "seed: 4"));
  await tab.find(/edited or damaged/);
});

test("a replay is downloaded as a GIF", async (t) => {
  const folder = scratch(t);
  const tab = await (await visit(t)).open("#slide-puzzle");
  await tab.drop("board.txt", "1 2 3/4 5 6/0 7 8");
  await tab.reaches((state) => state.board);
  await playInBrowser(tab, ["key Left", "wait 20", "key Left", "click Replay"]);
  assert.equal(readFileSync(await exportAs(tab, "GIF", folder), "latin1").slice(0, 6), "GIF89a");
});
