// Measures how soon the workbench's findings follow a key, and prints the table of docs/figures.md.
// Its argument is a cartridge's folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { Bench, serveTheWorkbench } from "./bench";

const KEYS = 21;

const browser = await chromium.launch({ executablePath: process.env.DM_CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
const bench = new Bench(page);
await page.goto(await serveTheWorkbench());
await bench.drop(process.argv[2] ?? "", page.locator("#welcome > h2"));
await bench.console.main.and(bench.console.frame.locator("[data-screen=page], [data-screen=special]")).waitFor();
// The cursor goes to the start of a page's text, so that the game loads after each key and is checked in full.
await bench.text.click();
await page.keyboard.press("Control+f");
await page.keyboard.type('"text": "');
for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);

const times = [];
for (let key = 0; key < KEYS; key++) {
  await page.waitForTimeout(1000);
  const timing = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve, reject) => {
      const watch = ({ timeStamp }: Event): void => {
        const note = (): void => {
          if (document.body.dataset.state === "playable") {
            requestAnimationFrame(() => resolve(performance.now() - timeStamp));
          } else {
            reject(new Error("the game does not load"));
          }
        };
        new MutationObserver(note).observe(document.querySelector("#verdict") ?? document, { childList: true });
      };
      addEventListener("keydown", watch, { once: true, capture: true });
    }),
  }));
  await page.keyboard.press("a");
  times.push(await timing.evaluate(({ done }) => done));
}
times.sort((a, b) => a - b);
console.log(
  `| From a key to the new findings, median and worst | ${times[KEYS >> 1]?.toFixed(0)} ms, ${times.at(-1)?.toFixed(0)} ms |`,
);

const answer = readFileSync(join(process.argv[2] ?? "", "game.json"), "utf8").replaceAll('"text": "', '"text": "Then ');
await bench.press("Paste an answer");
await page.locator("#answer").evaluate((box: HTMLTextAreaElement, text) => {
  box.value = text;
}, answer);
const asked = performance.now();
await page.locator("#take-answer").click();
await bench.review.waitFor();
console.log(`| From an answer that changes every page to its review | ${(performance.now() - asked).toFixed(0)} ms |`);
await browser.close();
