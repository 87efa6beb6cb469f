// Screen readers. The program's outline of the screen becomes elements that are out of sight, and what is
// new in it is read out.

import { send } from "./bridge.js";

/** @typedef {{ role: string, x: string, y: string, words: string }} Part */

/** A page with no more buttons than this is mostly words, and is read out whole like a dialog. */
const FEW_BUTTONS = 5;
/** Messages stay this long, so that a reader that is busy still finds them. */
const MESSAGES_KEPT = 4;
/** @type {Record<string, string>} */
const TAGS = { title: "h1", dialog: "h1", button: "button", focus: "button" };

/** @type {Part[]} */
let shown = [];

/**
 * @param {string} outline
 * @returns {Part[]}
 */
export function parseOutline(outline) {
  return [...outline.matchAll(/^(\w+) (\S+) (\S+)\t(.*)$/gm)].map(([, role = "", x = "", y = "", words = ""]) => ({ role, x, y, words }));
}

/**
 * @param {Part[]} parts
 * @param {string[]} roles
 */
function wordsOf(parts, ...roles) {
  return parts.filter((part) => roles.includes(part.role)).map((part) => part.words);
}

/**
 * What is to be said on going from one outline to the next.
 * @param {Part[]} before
 * @param {Part[]} now
 * @param {boolean} isNewScene
 */
function news(before, now, isNewScene) {
  const [name, oldName] = [now, before].map((parts) => wordsOf(parts, "title", "dialog").join(", "));
  const [focus, oldFocus] = [now, before].map((parts) => wordsOf(parts, "focus")[0]);
  const fresh = (/** @type {string} */ role) => wordsOf(now, role).filter((words) => !wordsOf(before, role).includes(words));
  if (!isNewScene && name === oldName) return [focus === oldFocus ? "" : focus, ...fresh("status"), ...fresh("notice")];
  const isProse = wordsOf(now, "dialog").length > 0 || wordsOf(now, "button", "focus").length <= FEW_BUTTONS;
  const prose = isProse ? wordsOf(now, "text").filter((words) => words !== name) : [];
  return [name, ...prose, focus, ...wordsOf(now, "status"), ...fresh("notice")];
}

/**
 * Changes only the elements that differ, so that a reader keeps its place among them.
 * @param {HTMLElement} mirror
 * @param {Part[]} parts
 */
function reflect(mirror, parts) {
  for (const [index, { role, x, y, words }] of parts.entries()) {
    const tag = TAGS[role] ?? "p";
    let element = mirror.children[index];
    if (element?.localName !== tag) {
      const made = document.createElement(tag);
      // The arrow keys move the program's own focus, and Tab leaves the page.
      if (tag === "button") made.tabIndex = -1;
      if (element) element.replaceWith(made);
      else mirror.append(made);
      element = made;
    }
    if (element.textContent !== words) element.textContent = words;
    if (tag !== "button") continue;
    if (element.getAttribute("data-at") !== `${x} ${y}`) element.setAttribute("data-at", `${x} ${y}`);
    if (element.hasAttribute("aria-current") === (role === "focus")) continue;
    if (role === "focus") element.setAttribute("aria-current", "true");
    else element.removeAttribute("aria-current");
  }
  while (mirror.children.length > parts.length) mirror.lastElementChild?.remove();
}

/**
 * Returns the function that takes each new outline.
 * @param {HTMLElement} mirror
 * @param {HTMLElement} voice a live region
 */
export function startReader(mirror, voice) {
  mirror.addEventListener("click", ({ target }) => {
    const at = target instanceof Element && target.getAttribute("data-at");
    if (!at) return;
    send(`click ${at}`);
    send("gesture");
    send("flush");
  });
  return (/** @type {Part[]} */ parts, /** @type {boolean} */ isNewScene) => {
    const message = news(shown, parts, isNewScene).filter(Boolean).join(". ");
    shown = parts;
    // Headings first and words last: a changing count of words then moves no button.
    const order = ["h1", "button", "p"];
    reflect(mirror, order.flatMap((tag) => parts.filter((part) => (TAGS[part.role] ?? "p") === tag)));
    if (!message) return;
    voice.append(Object.assign(document.createElement("p"), { textContent: message }));
    while (voice.children.length > MESSAGES_KEPT) voice.firstElementChild?.remove();
  };
}
