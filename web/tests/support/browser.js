// Starting Chromium, and visiting the site in it. Every visit fails its test on a console error, or on a
// request to another host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { serve } from "./server.js";
import { PATIENCE_MS, Tab } from "./tab.js";

/** WebGL without a graphics card, and the rule for sound that a desktop browser has. */
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"];
/** The canvas's own size, which is the cheapest to show in software. */
const DESKTOP = { viewport: { width: 640, height: 360 } };
export const UPRIGHT = { width: 390, height: 664 };
export const SIDEWAYS = { width: 844, height: 340 };

export function phone(viewport) {
  return { viewport, hasTouch: true, isMobile: true };
}

/** The first of these programs that is on PATH, unless the variable names one. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable} to its path`);
  return found;
}

export function launch(flags = FLAGS) {
  // With a display that does not answer, Chromium has no WebGL even when headless.
  return chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser"), args: flags, env: { ...process.env, DISPLAY: undefined } });
}

/** One person's browser profile, with a server of its own. */
export class Visitor {
  /** Alerts, console errors, uncaught exceptions and requests to other hosts. */
  faults = [];

  static async arrive(browser, device = DESKTOP) {
    const visitor = Object.assign(new Visitor(), { site: await serve(), profile: await browser.newContext(device), device });
    const { site, profile, faults } = visitor;
    profile.setDefaultTimeout(PATIENCE_MS);
    profile.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    profile.on("dialog", (dialog) => {
      if (dialog.type() === "alert") faults.push(`alert: ${dialog.message()}`);
      if (dialog.type() !== "prompt") void dialog.dismiss();
    });
    // A test's profile is a private one, which is never granted lasting storage. The advice would cover the screen.
    await profile.addInitScript(() => globalThis.StorageManager && (StorageManager.prototype.persist = async () => true));
    profile.on("weberror", (thrown) => faults.push(thrown.error().stack));
    profile.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(site.address).origin) faults.push(`asked for ${request.url()}`);
    });
    return visitor;
  }

  /** Opens a link in a new tab, without waiting for the program. */
  async browse(link = "") {
    const tab = new Tab(await this.profile.newPage(), this.device);
    await tab.page.goto(this.site.address + link, { waitUntil: "commit" });
    return tab;
  }

  /** Opens a link in a new tab, and waits for the first frame. */
  async open(link) {
    const tab = await this.browse(link);
    await tab.started();
    return tab;
  }

  async leave() {
    await this.profile.close();
    this.site.stop();
  }
}

/** Returns a function that gives a test a fresh visitor. They share one browser, which `after` closes. */
export function visitors(after, flags) {
  let browser;
  after(async () => (await browser)?.close());
  return async (t, device) => {
    const visitor = await Visitor.arrive(await (browser ??= launch(flags)), device);
    t.after(async () => {
      await visitor.leave();
      assert.deepEqual(visitor.faults, []);
    });
    return visitor;
  };
}
