// Takes the pictures of docs/tutorial.md.

import { join } from "node:path";

import { chromium } from "@playwright/test";

import { Bench, fenced, serveTheWorkbench } from "./bench";
import { ROOT, run } from "./program";

const browser = await chromium.launch({ executablePath: process.env.DM_CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const bench = new Bench(page);
const url = await serveTheWorkbench();

async function take(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  // The console's fade and typing come to rest.
  await page.waitForTimeout(2500);
  await page.screenshot({ path: join(ROOT, `docs/tutorial/${name}.png`) });
}

await page.goto(url);
await page
  .getByLabel("Say what your game is about")
  .fill("A traveller must catch the last ferry home through the fog. A little spooky, for a child of eight.");
await take("start");

const answer = /```json.*```/s.exec(run("prompt"))?.[0] ?? "";
await bench.begin(url, answer.replace('"success_page": "bank"', '"success_page": "bnak"'));
await bench.says("would meet something broken");
await take("findings");

await bench.press("Mend it", bench.findings.filter({ hasText: '"bnak"' }));
await bench.says("The game is ready");
await bench.press("Close");
await bench.tab("Map");
await page.locator("#map a", { hasText: "rapids" }).click();
await take("map");

const fox = {
  text: "A fox shakes the fog from its tail, and trots ahead of you.",
  choices: [{ text: "Follow it", target: "home" }],
};
await bench.offer(
  fenced({
    pages: { bank: { text: "Something rustles on the far bank.", choices: [{ text: "Look", target: "fox" }] }, fox },
  }),
);
await take("review");
await bench.press("Cancel", bench.review);

await page.locator("#map a", { hasText: "jetty" }).click();
await bench.console.isOn("jetty");
await bench.tab("Pictures and sounds");
await bench.drop(join(ROOT, "games/the-thaw-bell/images/village.jpg"), page.locator("[data-purpose=picture]"));
await take("pictures");
await browser.close();
