// Measures an exported page in Chromium, and prints the table of docs/figures.md.
// Its arguments are a cartridge with no media, and the same with pictures and narration.

import { statSync } from "node:fs";

import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";

import { Player } from "./player";
import { exported, serve } from "./program";

const [plain = "", dressed = ""] = process.argv.slice(2);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** As in the firmware's own benchmark. */
const TOUCH_MS = 60;

interface Phone {
  page: Page;
  session: CDPSession;
}

async function phone(browser: Browser, slowedBy: number): Promise<Phone> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowedBy });
  // A program's memory is not part of the heap that the browser reports.
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      Object.assign(window, { memory: made.instance.exports.memory });
      return made;
    };
  });
  return { page, session };
}

/** Gives the times until the cover, the first screen, and the first screen of a later visit. */
async function opening(browser: Browser, url: string): Promise<number[]> {
  const { page, session } = await phone(browser, 4);
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: 10e6 / 8,
    uploadThroughput: 10e6 / 8,
  });
  await page.addInitScript(() => {
    const watch = (): void => {
      if (document.querySelector("canvas")?.hidden === false) performance.mark("shown");
      else requestAnimationFrame(watch);
    };
    watch();
  });
  const timeOf = async (name: string): Promise<number> => {
    const time = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, name, {
      polling: 500,
    });
    return Number(await time.jsonValue());
  };
  await page.goto(url, { waitUntil: "commit" });
  const first = [await timeOf("first-contentful-paint"), await timeOf("shown")];
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  while (!(await page.evaluate(async () => Boolean(await caches.match("index.html"))))) await page.waitForTimeout(200);
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return [...first, await timeOf("shown").finally(() => page.context().close())];
}

/**
 * Taps an open option at random, or else the bar. Gives the time from the lifting of the finger until a new page is on
 * the canvas.
 */
async function tap({ page, session }: Phone, random: number): Promise<number | undefined> {
  const timing = await page.evaluateHandle(() => {
    const main = document.querySelector("main");
    const timing: { ms?: number } = {};
    const before = main?.dataset.page;
    const watch = ({ timeStamp }: Event): void => {
      const observer = new MutationObserver(() => {
        if (main?.dataset.page !== before) timing.ms ??= performance.now() - timeStamp;
      });
      observer.observe(main ?? document, { attributes: true });
      setTimeout(() => observer.disconnect(), 350);
    };
    addEventListener("pointerup", watch, { once: true, capture: true });
    return timing;
  });
  const options = await page.locator("#options button[style]:not([aria-disabled])").all();
  const { x, y } = (await options[random % options.length]?.boundingBox()) ?? { x: 100, y: 820 };
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 10, y: y + 10 }] });
  await page.waitForTimeout(TOUCH_MS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(400);
  return (await timing.jsonValue().finally(() => timing.dispose())).ms;
}

/** Taps until the page has turned `count` times, and gives the time that each turn took. */
async function turns(phone: Phone, count: number): Promise<number[]> {
  const times: number[] = [];
  let random = 1;
  while (times.length < count) {
    const ms = await tap(phone, random >> 8);
    if (ms !== undefined) times.push(ms);
    random = (random * 48271) % 2147483647;
  }
  return times;
}

const browser = await chromium.launch({ executablePath: process.env.DM_CHROMIUM ?? "/usr/bin/chromium" });
console.log(`| A text-only cartridge, zipped | ${(statSync(exported(plain, "game.zip")).size / 1e6).toFixed(2)} MB |`);
const host = await serve(exported(dressed, "site"));
const url = `${host.url}?seed=1`;
const openings: number[][] = [];
for (let run = 0; run < 5; run++) openings.push(await opening(browser, url));
for (const [index, what] of ["The cover", "The first screen", "The first screen of a later visit"].entries()) {
  console.log(`| ${what} | ${(median(openings.map((times) => times[index] ?? NaN)) / 1000).toFixed(2)} s |`);
}

const slow = await phone(browser, 4);
await new Player(slow.page).begin(url);
const times = await turns(slow, 60);
console.log(
  `| Tap to the new page, median and worst | ${median(times).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms |`,
);
await slow.page.close();

const { page, session } = await phone(browser, 1);
await new Player(page).begin(url);
const mebibytes = [];
for (let part = 0; part < 5; part++) {
  await turns({ page, session }, 40);
  await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  const program = await page.evaluate(
    () => (window as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength,
  );
  mebibytes.push(((heap.usedSize + heap.backingStorageSize + program) / 2 ** 20).toFixed(1));
}
console.log(`| MiB after each 40 of 200 turns | ${mebibytes.join(", ")} |`);
await browser.close();
