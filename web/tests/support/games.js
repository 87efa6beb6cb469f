// Short ways through each game, for a keyboard, a mouse or fingers.

import { run, scratch } from "./native.js";
import { until } from "./tab.js";

/** This seed's first three Classic blocks have flat sides of 4, 3 and 3 squares, in some order. */
export const TETRIS_LINK = "#tetris?seed=4";
const TETRIS_KEYS = { Left: "ArrowLeft", Right: "ArrowRight", Drop: "Space" };

/** The columns of the falling block's squares. */
export function columnsOf(state) {
  return state.piece.split(" ").map((cell) => Number(cell.split(",")[0]));
}

function steer(tab, button) {
  return tab.isTouch ? tab.click(button) : tab.press(TETRIS_KEYS[button]);
}

async function drop(tab) {
  const { pieces } = await tab.state();
  await steer(tab, "Drop");
  await tab.reaches((state) => state.pieces !== pieces || state.over === "true");
}

/** Lays the first blocks side by side, which clears a line and scores 100. */
export async function clearALine(tab) {
  // However slow the machine, no block lands by itself.
  await tab.hurry(0.2);
  for (let wall = 0; wall < 10; ) {
    const columns = columnsOf(await tab.reaches((state) => state.piece));
    const left = Math.min(...columns);
    if (left === wall) {
      wall = Math.max(...columns) + 1;
      await drop(tab);
    } else {
      await steer(tab, left > wall ? "Left" : "Right");
      await tab.reaches((state) => Math.min(...columnsOf(state)) !== left);
    }
  }
  await tab.hurry(1);
  await tab.reaches((state) => state.score === "100");
}

/** Drops blocks where they appear until there is no room. */
export async function topOut(tab) {
  while ((await tab.state()).over !== "true") await drop(tab);
}

/** The ways that the tiles move in a shortest solution: `U`, `D`, `L` or `R` each. */
export function solution(t, board) {
  const moves = run("slide-puzzle", scratch(t), ["solve"], board).trim().split("\t")[2];
  return [...moves.replaceAll(/(\D)(\d+)/g, (_, way, count) => way.repeat(count))];
}

export const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** The number on the tile that can move this way. */
export function tileFor(board, way) {
  const rows = board.split("/").map((row) => row.split(" "));
  const y = rows.findIndex((row) => row.includes("0"));
  return rows[y - STEPS[way][1]][rows[y].indexOf("0") - STEPS[way][0]];
}

/** The middle of a checkers square such as `c3`, by the coordinates round the board. */
export async function square(tab, [file, rank]) {
  return { x: (await tab.find(file)).x, y: (await tab.find(rank)).y };
}

/** Makes checkers moves such as `c3 d4`, by a click or a tap on each square. */
export async function clickMoves(tab, ...moves) {
  for (const move of moves) {
    const { fen } = await tab.state();
    for (const name of move.split(" ")) await tab.clickAt(await square(tab, name));
    await tab.reaches((state) => state.fen !== fen);
  }
}

/** Repeats a shot at the invaders until one has hit. */
export function hitAnInvader(tab, fire) {
  return until(() => fire().then(() => tab.state()), (state) => Number(state.score) > 0);
}

/** Lets the invaders take every life, and presses on from "Game Over" to the name entry. */
export async function loseToInvaders(tab, pressOn) {
  await tab.hurry(20);
  for (const lives of [2, 1, 0]) await tab.reaches((state) => Number(state.lives) <= lives);
  await tab.hurry(1);
  const isAsked = async () => (await tab.text()).includes("Enter your name");
  await until(async () => (await isAsked()) || void (await pressOn().then(() => tab.ticks(2))));
  // The box takes no key of the play until half a second has passed without one.
  await tab.ticks(31);
}
