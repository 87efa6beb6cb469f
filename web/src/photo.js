// Photos, decoded by the browser away from the page's thread. The program has already checked the file.

import { send } from "./bridge.js";

/**
 * Hands the program the pixels of a photo's middle square, turned as its camera meant.
 * @param {File} file
 * @param {number} side
 */
export async function sendPhoto(file, side) {
  try {
    // Wide enough that the square of a landscape photo needs no enlarging, and small enough to draw at once.
    const photo = await createImageBitmap(file, { resizeWidth: 2 * side, resizeQuality: "high" });
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const brush = canvas.getContext("2d", { willReadFrequently: true });
    if (!brush) throw new Error("no canvas");
    const square = Math.min(photo.width, photo.height);
    brush.imageSmoothingQuality = "high";
    brush.drawImage(photo, (photo.width - square) / 2, (photo.height - square) / 2, square, square, 0, 0, side, side);
    photo.close();
    send("photo", new Uint8Array(brush.getImageData(0, 0, side, side).data));
  } catch {
    send("notice", `${file.name}: the picture is damaged or cut short`);
  }
}
