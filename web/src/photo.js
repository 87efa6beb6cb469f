// Photos. The program has already checked the file, and a worker decodes it, so that no frame waits.

import { send } from "./bridge.js";

/**
 * Hands the program the pixels of a photo's middle square, turned as its camera meant.
 * @param {File} file
 * @param {number} side
 */
export function sendPhoto(file, side) {
  const worker = new Worker(new URL("photo-worker.js", import.meta.url));
  /** @param {import("./bridge.js").Bytes | undefined} pixels */
  const finish = (pixels) => {
    worker.terminate();
    if (pixels) send("photo", pixels);
    else send("notice", `${file.name}: the picture is damaged, or this browser cannot decode it`);
  };
  worker.onmessage = (event) => finish(event.data);
  worker.onerror = () => finish(undefined);
  worker.postMessage({ file, side });
}
