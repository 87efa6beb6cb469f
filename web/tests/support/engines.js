// Firefox and WebKit, each behind the few calls of Playwright's page that `Tab` needs. Playwright drives only
// its own builds of them, so these are the system's, on a virtual display that gives them WebGL.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import puppeteer from "puppeteer-core";

import { findProgram } from "./browser.js";
import { PATIENCE_MS, until } from "./tab.js";

const WINDOW = { width: 700, height: 500 };
/** Firefox asks no host of its own for anything, and plays without a graphics card. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "webgl.force-enabled": true,
};
/** WebDriver's characters for the keys that type nothing. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", Space: " ", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

/** Starts a program in a group of its own, so that its helpers end with it when the test does. */
function start(undo, program, words, options) {
  const child = spawn(program, words, { stdio: "ignore", detached: true, ...options });
  const ended = once(child, "exit");
  undo.push(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await ended;
  });
  return child;
}

/** A display and a home folder for one test. Whatever is pushed on `undo` is done after it, last first. */
async function desktop(t) {
  const home = mkdtempSync(join(tmpdir(), "arcade-"));
  const undo = [() => rmSync(home, { recursive: true, force: true, maxRetries: 10 })];
  t.after(async () => {
    for (const step of undo.reverse()) await step();
  });
  const words = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${WINDOW.width}x${WINDOW.height}x24`];
  const [number] = await once(start(undo, "Xvfb", words, { stdio: ["ignore", "pipe", "ignore"] }).stdout, "data");
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(number).trim()}`, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  return { undo, env };
}

export async function firefox(t) {
  const { undo, env } = await desktop(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: FIREFOX_PREFERENCES,
    defaultViewport: { width: 640, height: 360 },
    timeout: PATIENCE_MS,
    env,
  });
  undo.push(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return page;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function webkit(t) {
  const { undo, env } = await desktop(t);
  const port = await freePort();
  start(undo, findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { env: { ...env, NO_AT_BRIDGE: "1" } });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("GET", "/status").catch(() => false));
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { unhandledPromptBehavior: "dismiss and notify" } } });
  const order = (path, body = {}) => call("POST", `/session/${sessionId}/${path}`, body);
  undo.push(() => call("DELETE", `/session/${sessionId}`));
  const evaluate = (code, value) => order("execute/sync", { script: `return (${code})(arguments[0])`, args: [value ?? null] });
  return {
    evaluate,
    goto: (url) => order("url", { url }),
    reload: () => order("refresh"),
    waitForFunction: (code) => until(() => evaluate(`() => Boolean((${code})())`)),
    keyboard: {
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
        return order("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    },
    mouse: {
      click(x, y) {
        const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 };
        const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        return order("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
    },
  };
}
