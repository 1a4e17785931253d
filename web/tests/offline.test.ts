import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";

import { expect, type Page, test } from "@playwright/test";

import { Player } from "./player";
import { run, scratch, serve } from "./program";

/** A game of four pages in a row, whose last has a red picture, on a host whose behaviour a test can change. */
async function publish() {
  const game = scratch("game");
  const site = scratch("site");
  mkdirSync(join(game, "images"), { recursive: true });
  writeFileSync(
    join(game, "images/p3.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="red"/></svg>',
  );
  const write = (words: string): string => {
    const page = (at: number) => ({ text: `${words} ${at}.`, choices: [{ text: "On", target: `p${(at + 1) % 4}` }] });
    const pages = Object.fromEntries([0, 1, 2, 3].map((at) => [`p${at}`, page(at)]));
    writeFileSync(join(game, "game.json"), JSON.stringify({ title: "Row", start_page: "p0", pages }));
    run("export", game, "--out", site);
    return readFileSync(join(site, "index.html"), "utf8");
  };
  const host: { intercept?: (url: string, response: ServerResponse) => boolean } = {};
  const page = write("Old");
  const { url, stop } = await serve(site, (url, response) => host.intercept?.(url, response) ?? false);
  return { url, stop, host, write, page };
}

const answerWith = (response: ServerResponse, page: string): boolean =>
  Boolean(response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=3600" }).end(page));

async function visit(page: Page, url: string): Promise<Player> {
  const player = await new Player(page).begin(url);
  await expect(player.notice).toContainText("plays with no network");
  return player;
}

const isRed = (page: Page): Promise<boolean> =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const [red = 0, green = 0] =
      canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 4, 1, 1).data ?? [];
    return red > 240 && green < 20;
  });

test("the rest of the game is fetched unasked, and then all of it plays with no host", async ({ page }) => {
  const { url, stop } = await publish();
  const player = await visit(page, url);
  stop();
  await player.begin(url);
  for (let step = 0; step < 3; step++) await player.choose(0);
  await expect.poll(() => isRed(page)).toBe(true);
});

test("a device that saves data fetches only what it needs to start", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  const { url, host, page: html } = await publish();
  const picture = /"images\/p3\.\w+":"(.*?)"/.exec(html)?.[1] ?? "";
  const asked: string[] = [];
  host.intercept = (path) => !asked.push(path);
  await new Player(page).begin(url);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("index.html")))).toBe(true);
  await page.waitForTimeout(1000);
  expect([picture.slice(0, 6), asked.includes(`/${picture}`)]).toEqual(["files/", false]);
});

test("a picture that failed is tried again, and an index page is never kept in its place", async ({ page }) => {
  const { url, host, page: html } = await publish();
  const picture = /"images\/p3\.\w+":"(.*?)"/.exec(html)?.[1] ?? "";
  host.intercept = (path, response) => path === `/${picture}` && answerWith(response, html);
  const player = await new Player(page).begin(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  for (let step = 0; step < 3; step++) await player.choose(0);
  await player.isOn("p3");
  await page.waitForTimeout(500);
  expect(await isRed(page)).toBe(false);
  host.intercept = undefined;
  await expect.poll(() => isRed(page)).toBe(true);
});

for (const [what, intercept] of [
  ["hangs", () => true],
  ["answers 503", (_: string, response: ServerResponse) => Boolean(response.writeHead(503).end())],
] as const) {
  test(`the copy plays when the host ${what}`, async ({ page }) => {
    const { url, host } = await publish();
    const player = await visit(page, url);
    host.intercept = intercept;
    await expect((await player.begin(url)).prose).toContainText("Old 0");
  });
}

test("after a new export on a caching host, an open tab is offered a reload, and a return gets the new text", async ({
  page,
  context,
}) => {
  const { url, host, write, page: old } = await publish();
  host.intercept = (path, response) => path === "/" && answerWith(response, old);
  const player = await visit(page, url);
  await player.choose(0);
  write("New");
  const returning = await new Player(await context.newPage()).begin(url);
  await expect(returning.prose).toContainText("New");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByRole("button", { name: "There is a new version. Reload" }).tap();
  await page.waitForLoadState();
  await expect((await player.begin()).prose).toContainText("New");
});

test("a version that is half uploaded is not switched to", async ({ page }) => {
  const { url, host, write } = await publish();
  const player = await visit(page, url);
  const html = write("New");
  host.intercept = (path, response) => path.startsWith("/files/") && answerWith(response, html);
  await expect((await player.begin(url)).prose).toContainText("Old 0");
  host.intercept = undefined;
  await expect((await player.begin(url)).prose).toContainText("New 0");
});

test("a first visit gets past a cached page whose files are gone", async ({ page }) => {
  const { url, host, write, page: old } = await publish();
  write("New");
  host.intercept = (path, response) => path === "/" && answerWith(response, old);
  await page.goto(url);
  await expect((await new Player(page).begin()).prose).toContainText("New 0");
});
