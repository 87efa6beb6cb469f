// Decodes one photo. Reducing a large one takes the browser a good part of a second.

/**
 * The pixels of a photo's middle square.
 * @param {{ file: File, side: number }} order
 */
async function squareOf({ file, side }) {
  // Wide enough that the square of a landscape photo needs no enlarging.
  const photo = await createImageBitmap(file, { resizeWidth: 2 * side, resizeQuality: "high" });
  const brush = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!brush) return undefined;
  const square = Math.min(photo.width, photo.height);
  brush.imageSmoothingQuality = "high";
  brush.drawImage(photo, (photo.width - square) / 2, (photo.height - square) / 2, square, square, 0, 0, side, side);
  return new Uint8Array(brush.getImageData(0, 0, side, side).data);
}

self.onmessage = async (event) => self.postMessage(await squareOf(event.data).catch(() => undefined));
