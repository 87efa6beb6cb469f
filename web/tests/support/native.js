// The native binaries, against which the browser build is compared.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { ROOT, TARGET } from "./server.js";

const BINARIES = resolve(ROOT, process.env.ARCADE_BIN ?? join(TARGET, "debug"));

/** A folder that lasts as long as the test. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a binary on a data folder, and returns what it printed. Any status but 0 throws. */
export function run(binary, folder, words, input = "") {
  return execFileSync(join(BINARIES, binary), ["--data-dir", folder, ...words], { input, encoding: "utf8", stdio: "pipe" });
}

/** Runs script steps from a game's first page. */
export function script(game, folder, seed, steps) {
  return run(game, folder, ["--seed", String(seed), "script", "-"], steps.join("\n"));
}

/** Lines of `key=value` as an object. */
export function parseState(text) {
  return Object.fromEntries([...text.matchAll(/^(\w+)=(.*)$/gm)].map((match) => match.slice(1)));
}
