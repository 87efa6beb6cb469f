// What really reaches the speakers.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { phone, SIDEWAYS, visitors } from "./support/browser.js";
import { until } from "./support/tab.js";

const visit = visitors(after);
const AUDIBLE = 0.02;

/** Runs in the page. Copies all that is sent to the speakers to a meter, which notes each 4,096 frames' peak. */
function listen() {
  const meter = `registerProcessor("meter", class extends AudioWorkletProcessor {
    peak = 0;
    process([channels]) {
      for (const samples of channels) this.peak = Math.max(this.peak, ...samples.map(Math.abs));
      if (currentFrame % 4096 === 0) {
        this.port.postMessage(this.peak);
        this.peak = 0;
      }
      return true;
    }
  })`;
  const { connect } = AudioNode.prototype;
  const sums = new Map();
  const startMeter = async (context, sum) => {
    await context.audioWorklet.addModule(URL.createObjectURL(new Blob([meter], { type: "text/javascript" })));
    const node = new AudioWorkletNode(context, "meter");
    node.port.onmessage = ({ data }) => window.peaks.push(data);
    connect.call(connect.call(sum, node), context.destination);
  };
  window.peaks = [];
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination && this instanceof GainNode) {
      if (!sums.has(target)) startMeter(this.context, sums.set(target, new GainNode(this.context)).get(target));
      connect.call(this, sums.get(target));
    }
    return connect.call(this, target);
  };
}

async function openListening(t, link, device) {
  const visitor = await visit(t, device);
  await visitor.profile.addInitScript(listen);
  const tab = await visitor.open(link);
  return { tab, peaks: () => tab.page.evaluate(() => window.peaks) };
}

/** No effect lasts through twenty blocks, which are nearly two seconds. */
const isMusic = (peaks) => peaks.filter((peak) => peak > AUDIBLE).length >= 20;

test("sound starts with the first key, never clips, and stops on M", async (t) => {
  const { tab, peaks } = await openListening(t, "#tetris");
  await tab.ticks(30);
  assert.equal(await tab.page.evaluate(() => audio_context?.state), undefined);
  await tab.press("Enter");
  await until(peaks, isMusic);
  await tab.press("ArrowLeft", "ArrowUp", "Space", "ArrowRight", "z", "Space", "m");
  await tab.find("Sound off");
  const heard = await until(peaks, (all) => all.slice(-3).every((peak) => peak === 0));
  assert.ok(Math.max(...heard) < 1, `the peak is ${Math.max(...heard)}`);

  await tab.press("ArrowLeft", "ArrowUp", "Space");
  const muted = await until(peaks, (all) => all.length > heard.length + 10);
  assert.equal(Math.max(...muted.slice(heard.length)), 0);
  await tab.press("m");
  await until(peaks, (all) => isMusic(all.slice(muted.length)));
});

test("on a phone the launcher's tune starts with the first tap", async (t) => {
  const { tab, peaks } = await openListening(t, "", phone(SIDEWAYS));
  await tab.click("Arcade");
  await until(peaks, isMusic);
});
