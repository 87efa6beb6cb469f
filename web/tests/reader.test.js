// Playing by ear. These tests know only what the browser gives a screen reader: they never ask the program.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { until } from "./support/tab.js";

const visit = visitors(after);
/** Back and forth through a grid of buttons. */
const SWEEP = ["ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight"];

/** The accessibility tree of one tab. */
class Listener {
  constructor(tab) {
    this.tab = tab;
  }

  async #nodes() {
    return (await this.tab.devtools("Accessibility.getFullAXTree")).nodes;
  }

  /** The names of all that has a role. */
  async all(role) {
    return (await this.#nodes()).filter((node) => node.role?.value === role && !node.ignored).map((node) => node.name.value);
  }

  /** The last few things that the live region has said. */
  async #said() {
    const nodes = await this.#nodes();
    const children = (node) => node.childIds.map((id) => nodes.find((other) => other.nodeId === id)).filter(Boolean);
    const words = (node) => (node.role?.value === "StaticText" ? [node.name.value] : children(node).flatMap(words));
    return words(nodes.find((node) => node.properties?.some(({ name, value }) => name === "live" && value.value === "polite")));
  }

  /** Waits until something that fits has been said of late, and returns it. */
  async hears(pattern) {
    const fits = (words) => pattern.test(words);
    return (await until(() => this.#said(), (said) => said.some(fits))).findLast(fits);
  }

  /** Presses a key, waits for an answer, and returns it. */
  async press(key) {
    const before = String(await this.#said());
    await this.tab.press(key);
    return (await until(() => this.#said(), (said) => String(said) !== before)).at(-1);
  }

  /** Goes through a menu until this item is named, and selects it. */
  async choose(pattern) {
    let words = (await this.#said()).at(-1);
    for (let presses = 0; !pattern.test(words); presses++) {
      assert.ok(presses < 30, `nothing was called ${pattern}`);
      words = await this.press(SWEEP[presses % SWEEP.length]);
    }
    await this.tab.press("Enter");
  }

  /** Activates a button, as a reader does on a phone. */
  activate(name) {
    return this.tab.page.getByRole("button", { name }).dispatchEvent("click");
  }
}

test("the launcher and the settings name themselves, their items and their values", async (t) => {
  const ear = new Listener(await (await visit(t)).open());
  await ear.hears(/^Arcade\. .*Tetris/);
  assert.match(await ear.press("ArrowRight"), /^Sliding Puzzle/);
  await ear.activate("Settings");
  await ear.hears(/^Settings\. Music, \d+%\. The volume of the tunes/);
  const [, volume] = /(\d+)%/.exec(await ear.hears(/Music, /));
  assert.equal(await ear.press("ArrowLeft"), `Music, ${volume - 10}%`);
  assert.deepEqual(await ear.all("heading"), ["Settings"]);
  await ear.activate("CRT filter, off");
  await ear.hears(/^CRT filter, on/);
});

test("checkers is played from the accessibility tree alone", async (t) => {
  const ear = new Listener(await (await visit(t)).open("#checkers"));
  await ear.hears(/^Checkers/);
  await ear.choose(/Two players/);
  await ear.hears(/Black to move/);
  assert.equal((await ear.all("button")).filter((name) => / man\b/.test(name)).length, 24);

  await ear.activate("c3, black man");
  await ear.activate("d4, empty");
  await ear.hears(/Black played c3 to d4\. Red to move/);

  // The cursor says where it is, which is enough to steer it.
  const steerTo = async (square) => {
    for (let at = await ear.press("ArrowUp"); !at.startsWith(square); ) {
      const way = at[1] === square[1] ? (at[0] < square[0] ? "Right" : "Left") : at[1] < square[1] ? "Up" : "Down";
      at = await ear.press(`Arrow${way}`);
    }
    await ear.press("Enter");
  };
  await steerTo("f6");
  await steerTo("e5");
  await ear.hears(/Red played f6 to e5\. Black to move/);

  await ear.tab.page.keyboard.type("d4f6");
  await ear.tab.press("Enter");
  await ear.hears(/Black played d4 to f6, taking 1/);
  await until(() => ear.all("button"), (names) => names.some((name) => name.startsWith("e5, empty")));
});

test("the puzzle says its tiles, each move and the result", async (t) => {
  const ear = new Listener(await (await visit(t)).open("#slide-puzzle"));
  await ear.hears(/^Sliding Puzzle/);
  await ear.tab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1 2 3/4 5 6/0 7 8");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await ear.hears(/Gap at row 3, column 1/);
  await ear.activate("7, row 3, column 2");
  await ear.hears(/Gap at row 3, column 2/);
  await ear.tab.press("ArrowLeft");
  await ear.hears(/Solved/);
});

test("a dialog and a notice are read out", async (t) => {
  const ear = new Listener(await (await visit(t)).open("#slide-puzzle"));
  await ear.activate("3x3");
  await ear.hears(/Gap at/);
  await ear.tab.drop("notes.txt", "nothing of ours");
  await ear.hears(/notes\.txt/);
  await ear.tab.press("p");
  await ear.hears(/^Paused\. .*Resume/);
  assert.deepEqual((await ear.all("button")).filter((name) => name.includes("row")), []);
});
