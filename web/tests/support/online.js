// The real server, nginx before two of them, and native players who keep time with them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { findProgram } from "./browser.js";
import { parseState, scratch } from "./native.js";
import { ROOT, TARGET } from "./server.js";
import { until } from "./tab.js";

const BINARIES = resolve(ROOT, process.env.ARCADE_BIN ?? join(TARGET, "debug"));

/** A folder, and a way to start a program that is ended with the test, before the folder is removed. */
function workplace(t) {
  let stop;
  t.after(() => stop?.());
  return {
    folder: scratch(t),
    start(program, words, options) {
      const child = spawn(program, words, options);
      const ended = once(child, "exit");
      stop = () => (child.kill("SIGKILL"), ended);
      return Object.assign(child, { stop });
    },
  };
}

/** Starts arcade-server with the site, and returns its address and its log. */
export async function startServer(t, ...flags) {
  const { folder, start } = workplace(t);
  const words = ["--listen", "127.0.0.1:0", "--data-dir", folder, "--site", join(TARGET, "web"), ...flags];
  const child = start(join(BINARIES, "arcade-server"), words);
  const server = { log: "" };
  child.stderr.on("data", (text) => (server.log += text));
  const { value } = await createInterface({ input: child.stdout })[Symbol.asyncIterator]().next();
  if (!value) throw new Error(`the server did not start: ${server.log}`);
  return Object.assign(server, { address: `${value.replace("listening on ", "")}/` });
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

function answers(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(() => true, () => false).finally(() => socket.destroy());
}

/** Starts nginx with the configuration that docs/server.md gives. Returns its address and its certificate's file. */
export async function startProxy(t, servers) {
  const [{ folder, start }, port] = [workplace(t), await freePort()];
  const [certificate, key, file] = ["certificate.pem", "key.pem", "nginx.conf"].map((name) => join(folder, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "pipe" });
  const upstreams = servers.map(({ address }) => new URL(address).host);
  const documented = /```nginx\n([^`]*)```/.exec(readFileSync(join(ROOT, "docs/server.md"), "utf8"))[1]
    .replace("first.internal:8080", upstreams[0])
    .replace("second.internal:8080", upstreams[1])
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/ssl_certificate .*;/, `ssl_certificate ${certificate};`)
    .replace(/ssl_certificate_key .*;/, `ssl_certificate_key ${key};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`);
  writeFileSync(file, `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(" ")}\n${documented} }`);
  start(findProgram("NGINX", "nginx"), ["-e", "stderr", "-c", file], { stdio: "inherit" });
  await until(() => answers(port));
  return { address: `https://127.0.0.1:${port}/`, certificate };
}

/** `arcade` under a script that is written as it goes. Time passes for it even while it is told nothing. */
export class Native {
  #child;
  #lines;
  #turn = Promise.resolve();
  #errors = "";

  constructor(t, words, { folder, env } = {}) {
    const own = workplace(t);
    this.folder = folder ?? own.folder;
    const all = ["--data-dir", this.folder, ...words, "script", "-"];
    this.#child = own.start(join(BINARIES, "arcade"), all, { env: { ...process.env, ...env } });
    this.#child.stdin.on("error", () => {});
    this.#child.stderr.on("data", (text) => (this.#errors += text));
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
    this.#idle().catch(() => {});
  }

  async #idle() {
    for (let turns = 0; turns < 20_000; turns++) {
      await this.do("wait 6");
      // Outside a room ticks take no time.
      await new Promise((resume) => setTimeout(resume, 10));
    }
  }

  /** Performs steps, of which only the last prints, and returns what it does. */
  #print(steps) {
    const printed = this.#turn.then(async () => {
      this.#child.stdin.write(`${steps.join("\n")}\n`);
      const lines = [];
      for (let line = await this.#lines.next(); line.value !== ""; line = await this.#lines.next()) {
        if (line.done) throw new Error(`arcade has ended: ${this.#errors}`);
        lines.push(line.value);
      }
      return lines.join("\n");
    });
    this.#turn = printed.catch(() => {});
    return printed;
  }

  /** Performs steps, and returns the state after them. */
  async do(...steps) {
    return parseState(await this.#print([...steps, "state"]));
  }

  text() {
    return this.#print(["text"]);
  }

  /** Clicks each label in turn, once it shows. */
  async click(...labels) {
    for (const label of labels) {
      await until(() => this.text(), (text) => `${text}\n`.includes(`\t${label}\n`));
      await this.do(`click ${label}`);
    }
  }

  reaches(isReached) {
    return until(() => this.do(), isReached);
  }

  kill() {
    return this.#child.stop();
  }
}
