// The site as a host serves it: loading, links, playing offline and new releases.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { parseState, scratch, script } from "./support/native.js";
import { until } from "./support/tab.js";

const visit = visitors(after);
const visitWithoutWebGl = visitors(after, ["--disable-3d-apis"]);

const releaseOf = (site) => [...site.files.keys()].find((name) => name.endsWith("/arcade.wasm")).split("/")[0];
const keptReleases = (tab) => tab.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
const isKept = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Replaces the site by one whose release has another name, and whose page has another title. */
function publish(site, release, title) {
  const old = releaseOf(site);
  const edit = (bytes) => String(bytes).replaceAll(old, release).replace(/<title>.*</, `<title>${title}<`);
  const files = [...site.files].map(([name, bytes]) => [name.replace(old, release), /^(index|worker)/.test(name) ? edit(bytes) : bytes]);
  site.files = new Map(files);
}

test("the launcher draws all four games, under a sub-path", async (t) => {
  const tab = await (await visit(t)).open();
  for (const title of ["Tetris", "Sliding Puzzle", "Checkers", "Space Invaders"]) await tab.find(title);
  const colors = await tab.page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return new Set(new Uint32Array(canvas.getImageData(0, 0, picture.width, picture.height).data.buffer)).size;
  }, [...(await tab.page.screenshot())]);
  assert.ok(colors > 100, `the page shows ${colors} colours`);
  await tab.press("Escape");
  await tab.click("Checkers", "Exit");
  await tab.find("Daily challenge");
});

test("a bar shows how much has been loaded", async (t) => {
  const visitor = await visit(t);
  let sendTheRest;
  visitor.site.send = (name, bytes, response) => {
    if (!name.endsWith(".wasm") || sendTheRest) return response.end(bytes);
    response.write(bytes.subarray(0, bytes.length >> 1));
    sendTheRest = () => response.end(bytes.subarray(bytes.length >> 1));
  };
  const tab = await visitor.browse();
  await tab.page.waitForFunction(() => Math.abs(document.querySelector("progress")?.position - 0.5) < 0.01);
  assert.ok(await tab.page.isVisible("progress"));
  sendTheRest();
  await tab.started();
  assert.ok(await tab.page.isHidden("progress"));
});

test("without WebGL the page says what is missing", async (t) => {
  const tab = await (await visitWithoutWebGl(t)).browse();
  await tab.page.getByText("Arcade needs WebGL").waitFor();
  assert.ok(await tab.page.isHidden("progress"));
});

test("a download that is cut short is explained", async (t) => {
  const visitor = await visit(t);
  visitor.site.send = (name, bytes, response) => response.end(name.endsWith(".wasm") ? bytes.subarray(0, 1000) : bytes);
  await (await visitor.browse()).page.getByText("Arcade could not start").waitFor();
});

test("a link opens its game", async (t) => {
  const tab = await (await visit(t)).open();
  const entries = { tetris: "Configure", "slide-puzzle": "3x3", checkers: "Two players", invaders: "LED Panel" };
  for (const [game, entry] of Object.entries(entries)) {
    await Promise.all([tab.page.waitForEvent("load"), tab.page.evaluate((hash) => (location.hash = hash), game)]);
    await tab.started();
    await tab.find(entry);
  }
  await tab.click("Back");
  await tab.find("Daily challenge");
});

test("a link's seed deals what --seed deals", async (t) => {
  const seed = "18446744073709551557";
  const { board } = parseState(script("slide-puzzle", scratch(t), seed, ["click 5x5", "state"]));
  const visitor = await visit(t);
  for (const link of [`#slide-puzzle?seed=${seed}`, `?seed=${seed}#slide-puzzle`]) {
    const tab = await visitor.open(link);
    await tab.click("5x5");
    assert.equal((await tab.reaches((state) => state.board)).board, board);
    await tab.page.close();
  }
});

test("a link that names no game and no number opens the launcher", async (t) => {
  await (await (await visit(t)).open("#pinball?seed=99999999999999999999999")).find("Daily challenge");
});

test("it can be installed, and works offline after one visit", async (t) => {
  const visitor = await visit(t);
  const first = await visitor.open();
  await isKept(first);
  assert.deepEqual((await first.devtools("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await first.devtools("Page.getInstallabilityErrors");
  // A test's profile is a private one, from which nothing is installed.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await first.devtools("Network.clearBrowserCache");
  await first.page.close();
  visitor.site.stop();
  const tab = await visitor.open("?seed=1#slide-puzzle");
  await tab.click("3x3");
  await tab.reaches((state) => state.moves === "0");
});

test("a new release is taken up on the next visit, and replaces the one kept for offline", async (t) => {
  const visitor = await visit(t);
  const tab = await visitor.open("#tetris");
  await isKept(tab);
  assert.deepEqual(await keptReleases(tab), [releaseOf(visitor.site)]);
  publish(visitor.site, "00000002", "Second");
  await tab.reload();
  assert.equal(await tab.page.title(), "Tetris – Second");
  // Chromium may wait a minute before it fetches the new worker.
  await until(() => keptReleases(tab), (names) => String(names) === "00000002");
  visitor.site.stop();
  await tab.reload();
  assert.equal(await tab.page.title(), "Tetris – Second");
});

test("when the graphics card is lost and comes back, the game can be continued", async (t) => {
  const tab = await (await visit(t)).open("#slide-puzzle");
  await tab.click("3x3");
  const { board } = await tab.reaches((state) => state.board);
  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() => {
    const canvas = document.getElementById("glcanvas");
    const card = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => card.restoreContext()));
    card.loseContext();
  });
  await reloaded;
  await tab.started();
  await tab.click("Continue");
  await tab.reaches((state) => state.board === board);
});
