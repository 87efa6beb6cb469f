// The address, the title and the browser's Back. Each open scene has an entry in the tab's history, whose
// state is its depth, so that Back closes one scene.

import { answer, send } from "./bridge.js";

const SITE_TITLE = document.title;
/** A frame shares its history with the page round it, and that is not ours to fill. */
const isFramed = window !== window.parent;
const linkedGame = gameInAddress();
/** A seed stays in the address for as long as the game that it was given for. */
const linkedSeed = /\?seed=\d+/.exec(location.hash)?.[0] ?? "";

/** Where the player is. */
let place = { depth: 0, game: "", name: "" };
/** A link that opened more than a game, such as a challenge, stays in the address until its scene closes. */
let link = { hash: location.hash, depth: Infinity };
/** Whether a move through the history that we began is still under way. */
let isMoving = false;
/** Whether the player has moved through the history since it was last brought into line. */
let isAstray = false;

function gameInAddress() {
  return /^#([a-z-]+)/.exec(location.hash)?.[1];
}

/** @returns {number | undefined} */
function depthOfEntry() {
  return history.state?.depth;
}

/**
 * `#tetris` for a game's first page, `#tetris/settings` deeper down, and `#/settings` outside the games.
 * @param {number} depth
 */
function addressAt(depth) {
  const page = location.pathname + location.search;
  if (depth === 1) return page;
  if (depth >= link.depth) return page + link.hash;
  const slug = place.name.toLowerCase().replaceAll(/[^a-z0-9]+/g, "-").replaceAll(/^-|-$/g, "");
  const screen = depth === place.depth && (depth > 2 || !place.game) ? `/${slug}` : "";
  return `${page}#${place.game}${screen}${place.game === linkedGame ? linkedSeed : ""}`;
}

/** Makes the history lead to where the player is. */
function follow() {
  if (isMoving) return;
  isAstray = false;
  try {
    if (isFramed) return history.replaceState({ depth: place.depth }, "", addressAt(place.depth));
    if (depthOfEntry() === undefined) history.replaceState({ depth: 1 }, "", addressAt(1));
    const depth = depthOfEntry() ?? 1;
    if (depth > place.depth) {
      isMoving = true;
      return history.go(place.depth - depth);
    }
    if (depth === place.depth) history.replaceState({ depth }, "", addressAt(depth));
    for (let next = depth + 1; next <= place.depth; next++) history.pushState({ depth: next }, "", addressAt(next));
  } catch {
    // A sandbox forbids it, and Safari does after many changes in a row. The games need no address.
  }
}

function onPopState() {
  const depth = depthOfEntry();
  // An entry that is not ours is a link, typed or followed, and the program reads those as it starts.
  if (depth === undefined) return location.reload();
  const wasOurs = isMoving;
  isMoving = false;
  if (wasOurs) return follow();
  // Forward can open a game again, but none of its further screens.
  if (depth < place.depth) send(`back ${depth}`);
  else if (gameInAddress()) send(`game ${gameInAddress()}`);
  // The next outline brings the history into line, whatever came of it.
  isAstray = true;
}

/**
 * Takes the place of each new outline, and returns whether it is another scene's.
 * @param {typeof place} now
 */
export function arriveAt(now) {
  const isNewScene = now.depth !== place.depth || now.game !== place.game;
  // A dialog has no name, and is no place of its own.
  now.name ||= isNewScene ? now.game : place.name;
  if (!isNewScene && !isAstray && now.name === place.name) return false;
  if (place.depth === 0 && now.game !== linkedGame && now.depth > 1) link.depth = now.depth;
  else if (now.depth < link.depth) link = { hash: "", depth: Infinity };
  place = now;
  document.title = now.depth === 1 ? SITE_TITLE : `${now.name} – ${SITE_TITLE}`;
  follow();
  return isNewScene;
}

export function listenToAddress() {
  answer({
    game: gameInAddress,
    seed: () => /[#?&]seed=(\d+)/.exec(location.hash + location.search)?.[1],
  });
  addEventListener("popstate", onPopState);
}
