// Asking the browser to keep the scores. Safari erases a site's storage after a week without a visit, and
// others do when the disk is full, unless they have granted this or the site is installed.

import { send } from "./bridge.js";

const ADVICE = "This browser may erase your scores if you stay away. To keep them, install this page (Add to Home Screen) or save a backup from Settings.";
/** When the advice was last given. It is no file of the data folder. */
const ADVISED = "arcade-advised";
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

let hasAsked = false;

/** Call it when there is a score to lose: Firefox asks the player, who would not know why on arrival. */
export async function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  try {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    const isKept = (await navigator.storage?.persist?.().catch(() => false)) || isInstalled;
    if (isKept || Date.now() - Number(localStorage.getItem(ADVISED)) < WEEK_MS) return;
    localStorage.setItem(ADVISED, String(Date.now()));
    send("notice", ADVICE);
  } catch {
    // Storage that is blocked or full has a notice of its own.
  }
}
