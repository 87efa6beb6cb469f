// One tab of the site, driven by real input events and read as the script steps read the screen.

import { setTimeout as pause } from "node:timers/promises";

import { parseState } from "./native.js";

/** Only a failing test waits this long. ARCADE_PATIENCE gives it in seconds. */
export const PATIENCE_MS = Number(process.env.ARCADE_PATIENCE ?? 120) * 1000;
const POLL_MS = 25;

/** Waits until `read` gives something that `isReached` accepts, and returns it. */
export async function until(read, isReached = Boolean) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (isReached(value)) return value;
    if (Date.now() > deadline) throw new Error(`never true: ${isReached}\nlast read: ${JSON.stringify(value)}`);
    await pause(POLL_MS);
  }
}

export class Tab {
  /** The fingers that are down, by number. */
  #fingers = new Map();
  #devtools;
  #lastClick;

  constructor(page, device) {
    this.page = page;
    this.isTouch = Boolean(device.hasTouch);
  }

  async started() {
    await this.page.waitForFunction(() => globalThis.arcade);
  }

  async reload() {
    // A browser drops a reload if the page changes its address at that moment, as it does for a new scene.
    await this.page.reload().catch((error) => (/ERR_ABORTED/.test(error.message) ? this.page.reload() : Promise.reject(error)));
    await this.started();
  }

  /** Sends a command of the DevTools protocol. */
  async devtools(method, parameters) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    return this.#devtools.send(method, parameters);
  }

  #ask(question) {
    return this.page.evaluate((words) => arcade.ask(words), question);
  }

  /** The running game's `state`. */
  async state() {
    return parseState(await this.#ask("state"));
  }

  /** The frames shown, the ticks run, the seconds spent thinking between frames, and the canvas's size. */
  async load() {
    return Object.fromEntries(Object.entries(parseState(await this.#ask("load"))).map(([key, value]) => [key, Number(value)]));
  }

  /** Each string on the screen, with its middle in canvas pixels. */
  async labels() {
    const lines = (await this.#ask("text")).matchAll(/^(\S+) (\S+) (\d+) (\d+)\t(.*)$/gm);
    return [...lines].map(([, x, y, w, h, text]) => ({ text, x: Number(x) + w / 2, y: Number(y) + h / 2 }));
  }

  async text() {
    return (await this.labels()).map((label) => label.text).join(" ");
  }

  /** Waits for a string that equals `wanted` in any case, or matches it, and returns the last one drawn. */
  async find(wanted) {
    const fits = ({ text }) => (wanted.test ? wanted.test(text) : text.toLowerCase() === wanted.toLowerCase());
    const labels = await until(() => this.labels(), (all) => all.some(fits)).catch((cause) => {
      throw new Error(`the screen never showed ${wanted}`, { cause });
    });
    return labels.findLast(fits);
  }

  reaches(isReached) {
    return until(() => this.state(), isReached);
  }

  /** Waits until the program has run this many more ticks. */
  async ticks(count) {
    const { ticks } = await this.load();
    await until(() => this.load(), (load) => load.ticks >= ticks + count);
  }

  /** Where a canvas pixel is on the page. */
  async place({ x, y }) {
    const stage = await this.page.evaluate(() => document.getElementById("stage").getBoundingClientRect().toJSON());
    const { width, height } = await this.load();
    const scale = Math.min(stage.width / width, stage.height / height);
    return { x: stage.x + stage.width / 2 + (x - width / 2) * scale, y: stage.y + stage.height / 2 + (y - height / 2) * scale };
  }

  /** Clicks a canvas pixel, or taps it on a phone. */
  async clickAt(pixel) {
    this.#lastClick = pixel;
    const { x, y } = await this.place(pixel);
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Clicks or taps each label in turn, once it shows. */
  async click(...labels) {
    for (const label of labels) {
      const [place, last] = [await this.find(label), this.#lastClick];
      // Where the screen has changed under the pointer, a quick click is taken for half of a double one.
      const isNear = last && Math.max(Math.abs(last.x - place.x), Math.abs(last.y - place.y)) < 24;
      if (isNear) await this.ticks(20);
      await this.clickAt(await this.find(label));
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Puts a finger on a canvas pixel, or moves it there. Other fingers stay down. */
  async touch(id, pixel) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { id, ...(await this.place(pixel)) });
    await this.devtools("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }

  async lift(id) {
    await this.devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.#fingers.get(id)] });
    this.#fingers.delete(id);
  }

  /** Turns the phone, and waits for the program to follow. */
  async turn(viewport) {
    await this.page.setViewportSize(viewport);
    await this.page.waitForFunction(({ width }) => document.getElementById("glcanvas").width === width * devicePixelRatio, viewport);
    await this.ticks(2);
  }

  /** Makes the page's clock run `factor` times as fast as real time, so that a long game ends sooner. */
  async hurry(factor) {
    await this.page.evaluate((times) => {
      const real = () => Performance.prototype.now.call(performance);
      const [shown, since] = [performance.now(), real()];
      performance.now = () => shown + (real() - since) * times;
    }, factor);
  }

  /** Gives the page no more frames, as when it is hidden. */
  async stopFrames() {
    await this.page.evaluate(() => new Promise((stopped) => (window.requestAnimationFrame = () => stopped())));
  }

  /** Drops a file on the page. */
  async drop(name, text) {
    await this.page.evaluate((file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, { name, text });
  }

  /** The names in IndexedDB, in order. */
  stored() {
    return this.page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("arcade"));
      return done(database.transaction("files").objectStore("files").getAllKeys());
    });
  }
}
