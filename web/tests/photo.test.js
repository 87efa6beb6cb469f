// Photos, which the browser's own decoder turns and crops for the sliding puzzle.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { visitors } from "./support/browser.js";
import { until } from "./support/tab.js";

const visit = visitors(after);

/** For each EXIF turn from 1, which of a photo's quarters should end in each quarter of the tiles. */
const UPRIGHT = ["0123", "1032", "3210", "2301", "0213", "2031", "3120", "1302"];

/** Drops a JPEG with black, red, green and yellow quarters, without its last `cut` bytes. */
function dropPhoto(tab, photo) {
  return tab.page.evaluate(async ({ width, height, turn, cut = 0 }) => {
    const canvas = new OffscreenCanvas(width, height);
    const brush = canvas.getContext("2d", { willReadFrequently: true });
    for (const [index, color] of ["#000", "#f00", "#0f0", "#ff0"].entries()) {
      brush.fillStyle = color;
      brush.fillRect(((index % 2) * width) / 2, ((index >> 1) * height) / 2, width / 2, height / 2);
    }
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg" });
    const tags = [77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, turn, 0, 0, 0, 0, 0, 0];
    const exif = [new Uint8Array([0xff, 0xe1, 0, 8 + tags.length]), "Exif\0\0", new Uint8Array(tags)];
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([jpeg.slice(0, 2), ...exif, jpeg.slice(2, jpeg.size - cut)], "holiday.jpg"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, photo);
}

/** The quarters of each photo that is kept. */
function keptQuarters(tab) {
  return tab.page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("arcade"));
    const files = database.transaction("files").objectStore("files");
    const photos = await done(files.getAll(IDBKeyRange.bound("photos/", "photos0")));
    database.close();
    const corners = [20 * 360 + 20, 20 * 360 + 340, 340 * 360 + 20, 340 * 360 + 340];
    return photos.map((bytes) => corners.map((at) => (bytes[4 * at] >> 7) + 2 * (bytes[4 * at + 1] >> 7)).join(""));
  });
}

test("a photo in each of the eight turns opens the right way up, and comes back with Continue", async (t) => {
  const visitor = await visit(t);
  const tab = await visitor.open("#slide-puzzle?seed=1");
  for (const [index, quarters] of UPRIGHT.entries()) {
    // A phone that is held upright stores turn 6.
    const size = index + 1 === 6 ? { width: 8000, height: 6000 } : { width: 800, height: 600 };
    await dropPhoto(tab, { ...size, turn: index + 1 });
    const kept = await until(() => keptQuarters(tab), (photos) => photos.length > index);
    assert.deepEqual(kept.sort(), UPRIGHT.slice(0, index + 1).sort(), quarters);
  }
  await tab.find("Photo 3x3");
  await tab.press("ArrowLeft");
  await tab.press("ArrowUp");
  await tab.press("ArrowRight");
  await tab.click("Pause", "Save and leave");
  const later = await visitor.open("#slide-puzzle");
  await later.click("Continue");
  await later.find("Photo 3x3");
  assert.doesNotMatch(await later.text(), /not on this device/);
});

test("a photo that is cut short is refused with its cause", async (t) => {
  const tab = await (await visit(t)).open("#slide-puzzle");
  await dropPhoto(tab, { width: 800, height: 600, turn: 1, cut: 500 });
  await until(() => tab.text(), (words) => words.includes("damaged or cut short"));
  assert.deepEqual(await keptQuarters(tab), []);
});
