// The built site on loopback, under a sub-path, as a static host would serve it.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const SITE = join(TARGET, "web");
const SUB_PATH = "/some/where/";
const KINDS = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".wasm": "application/wasm" };

/** Every file of the site, by its address within it. */
function readSite() {
  if (!existsSync(SITE)) throw new Error(`${SITE} is missing: run "cargo xtask web" first`);
  const names = readdirSync(SITE, { recursive: true }).filter((name) => statSync(join(SITE, name)).isFile());
  return new Map(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(SITE, name))]));
}

/** Starts a server. A test may change its `files`, or replace `send` to hold an answer back. */
export async function serve() {
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : "";
    if (!site.files.has(name)) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": KINDS[extname(name)] ?? "application/json" });
    site.send(name, site.files.get(name), response);
  });
  const site = {
    files: readSite(),
    send: (_name, bytes, response) => response.end(bytes),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}` });
}
