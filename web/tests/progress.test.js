// History, backups and the daily's links, as a browser keeps and hands them over.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { phone, visitors } from "./support/browser.js";
import { clearALine, TETRIS_LINK } from "./support/games.js";
import { run, scratch } from "./support/native.js";
import { until } from "./support/tab.js";

const visit = visitors(after);

async function download(tab, label, folder) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.click(label)]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("history outlasts a reload, and its backup restores natively and in another browser", async (t) => {
  const [tab, folder] = [await (await visit(t)).open(TETRIS_LINK), scratch(t)];
  await tab.click("Play");
  await clearALine(tab);
  await tab.press("Escape");
  await tab.click("Yes", "OK");
  await until(async () => (await tab.stored()).some((name) => name.includes("history/")));
  await tab.reload();
  await tab.click("History");
  await tab.find("100 points");
  await tab.click("Close", "Settings", "Backup");
  const backup = await download(tab, "Save backup", folder);

  run("arcade", folder, ["restore", backup]);
  assert.match(run("arcade", folder, ["history", "--csv"]), /,tetris,classic,Player,/);

  const other = await (await visit(t)).open("#tetris");
  await other.click("Settings", "Backup");
  const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.click("Restore")]);
  await picker.setFiles(backup);
  await other.find("Restored");
  await until(async () => (await other.stored()).some((name) => name.includes("history/")));
  await other.reload();
  await other.click("History");
  await other.find("100 points");
});

test("a daily's link opens that day, and a phone shares one with the site's address", async (t) => {
  const visitor = await visit(t, phone({ width: 390, height: 844 }));
  await visitor.profile.addInitScript(() => {
    if (location.protocol === "about:") return;
    navigator.share = async ({ text }) => void (globalThis.shared = text);
    const day = '20000: {"tetris": (run: 1, result: "1:02.05", assisted: false)}';
    localStorage.setItem("arcade/daily.ron", `(version: 1, data: (days: {${day}}))`);
  });
  const tab = await visitor.open("#daily=2024-10-04");
  await tab.find("2024-10-04");
  await tab.click("Share");
  const shared = await until(() => tab.page.evaluate(() => globalThis.shared));
  assert.equal(shared, `Arcade 2024-10-04 | Tetris: 1:02.05 | streak 0 | ${visitor.site.address}#daily=2024-10-04`);
});

test("the page names a preview picture that the site has", async (t) => {
  const { site } = await visit(t);
  const [, picture] = /property="og:image" content="[^"]*?([\w.]+)"/.exec(site.files.get("index.html").toString());
  assert.equal(site.files.get(picture).subarray(1, 4).toString(), "PNG");
});
