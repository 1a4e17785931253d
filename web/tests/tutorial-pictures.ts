// Takes the pictures of docs/tutorial.md.

import { join } from "node:path";

import { chromium } from "@playwright/test";

import { Bench } from "./bench";
import { ROOT, run, scratch, serve } from "./program";

const site = scratch("site");
run("export", "--workbench", "--out", site);
const browser = await chromium.launch({ executablePath: process.env.DM_CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const [bench, { url }] = [new Bench(page), await serve(site)];

async function take(name: string): Promise<void> {
  await page.mouse.move(0, 0);
  // The console's fade and typing come to rest.
  await page.waitForTimeout(2500);
  await page.screenshot({ path: join(ROOT, `docs/tutorial/${name}.png`) });
}

await page.goto(url);
await page.getByLabel("Say what your game is about").fill("A traveller must catch the last ferry home through the fog. A little spooky, for a child of eight.");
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

await page.locator("#map a", { hasText: "jetty" }).click();
await bench.console.isOn("jetty");
await bench.tab("Pictures and sounds");
await bench.drop(join(ROOT, "games/the-thaw-bell/images/village.jpg"), page.locator("[data-purpose=picture]"));
await take("pictures");
await browser.close();
