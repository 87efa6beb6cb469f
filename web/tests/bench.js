// Measures thinking, drawing and memory in the browser, on first visits: `npm run bench [DEALS]`.

import { setTimeout as pause } from "node:timers/promises";

import { launch, Visitor } from "./support/browser.js";

const DEALS = Number(process.argv[2] ?? 11);
/** One of the boards that need 80 moves, which keeps the solver busy for as long as is wanted. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const LONG_SEARCH_MS = 15_000;
const LAUNCHER_MS = 5000;
/** Reading the screen draws it, so it is done seldom. */
const POLL_MS = 100;

/** The milliseconds of CPU time in each call of a script, which a busy machine does not stretch. */
function callsOf(trace, file) {
  const isCall = ({ name, args, tdur }) => name === "FunctionCall" && args.data.url?.endsWith(file) && tdur;
  return trace.filter(isCall).map(({ tdur }) => tdur / 1000);
}

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
}

function spread(values) {
  const [median, high, most] = [0.5, 0.99, 1].map((share) => quantile(values, share).toFixed(1));
  return `median ${median} ms, 99th percentile ${high} ms, longest ${most} ms`;
}

/** The program's memory, which never shrinks, and the page's heap with its buffers, in megabytes. */
async function megabytes(tab) {
  const { totalSize, backingStorageSize } = await tab.devtools("Runtime.getHeapUsage");
  return ((await tab.page.evaluate(() => wasm_memory.buffer.byteLength)) + totalSize + backingStorageSize) / 1e6;
}

/** The seconds that the page has spent on a core. On a busy machine they are fewer than those on the clock. */
async function busySeconds(tab) {
  const { metrics } = await tab.devtools("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value;
}

/** Opens a fresh profile, and measures from `begin` until `isDone`. */
async function measure(browser, link, begin, isDone) {
  const visitor = await Visitor.arrive(browser);
  const tab = await visitor.open(link);
  await tab.devtools("Performance.enable");
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  const [busy, { thought }, start] = [await busySeconds(tab), await tab.load(), performance.now()];
  await begin(tab);
  let memory = 0;
  while (!(await isDone(tab, performance.now() - start))) {
    memory = Math.max(memory, await megabytes(tab));
    await pause(POLL_MS);
  }
  const figures = {
    seconds: (performance.now() - start) / 1000,
    busy: (await busySeconds(tab)) - busy,
    thought: (await tab.load()).thought - thought,
    memory: Math.max(memory, await megabytes(tab)),
  };
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await visitor.leave();
  return { ...figures, stretches: callsOf(traceEvents, "/life.js"), frames: callsOf(traceEvents, "/gl.js") };
}

const browser = await launch();
const pars = [];
for (let seed = 1; seed <= DEALS; seed++) {
  const hasPar = async (tab) => (await tab.text()).includes("optimal");
  pars.push(await measure(browser, `#slide-puzzle?seed=${seed}`, (tab) => tab.press("4"), hasPar));
}
const long = await measure(browser, "#slide-puzzle", (tab) => tab.drop("board.txt", HARDEST), (_, spent) => spent > LONG_SEARCH_MS);
const launcher = await measure(browser, "?seed=1", () => {}, (_, spent) => spent > LAUNCHER_MS);
await browser.close();

const of = (name, runs = pars) => runs.flatMap((figures) => figures[name]);
const seconds = (name, share) => `${quantile(of(name), share).toFixed(1)} s`;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const percent = (share) => `${(100 * share).toFixed(0)}%`;
console.log(`Par of a 4x4 on a first visit, ${DEALS} deals: median ${seconds("seconds", 0.5)}, longest ${seconds("seconds", 1)} (target: median 5 s)
  the page's CPU time for it: median ${seconds("busy", 0.5)}
  CPU time of one stretch of thinking: ${spread(of("stretches"))} (target: no frame held up)
  CPU time of a frame: ${spread(of("frames"))}
A long search: ${percent(long.thought / long.seconds)} of the time, at ${(long.frames.length / long.seconds).toFixed(0)} frames a second (target: most of a core)
  thinking had ${percent(sum(long.stretches) / 1000 / long.busy)} of the page's CPU time, and the page ${percent(long.busy / long.seconds)} of a core
The launcher, with four games playing
  CPU time of a frame: ${spread(launcher.frames)}
Peak memory, without decoded sound: ${Math.max(...of("memory", [...pars, long, launcher])).toFixed(0)} MB (target: 128 MB)`);
