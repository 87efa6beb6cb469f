// Links: the one that opened the page, the address with which new ones begin, and the share sheet.

import { answer, toText } from "./bridge.js";
import { copy } from "./files.js";

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // Closing the sheet is no fault.
    if (error instanceof DOMException && error.name === "AbortError") return;
    await copy(text);
  }
}

export function listenToLinks() {
  answer({
    link: () => location.hash,
    address: () => location.origin + location.pathname,
    sheet: () => ("share" in navigator ? "" : undefined),
    share: (_, bytes) => void share(toText(bytes)),
  });
}
