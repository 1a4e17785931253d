import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

import { Player } from "./player";
import { exported, onDisk, ROOT, routeToAnEnding, scratch, serve, starter } from "./program";

const BELL = "builtin:the-thaw-bell";

for (const format of ["mastron", "choices", "spindle"]) {
  for (const by of ["touch", "keys"] as const) {
    test(`a ${format} game plays to its end from a disk by ${by}, as replay does, and asks for nothing`, async ({
      page,
    }) => {
      const game = starter(format);
      const requests: string[] = [];
      const errors: Error[] = [];
      const url = onDisk(game, 5);
      page.on("request", (request) => requests.push(request.url()));
      page.on("pageerror", (error) => errors.push(error));
      const player = await new Player(page, by).begin(url);
      await player.follow(routeToAnEnding(game, 5));
      expect(requests.filter((request) => !/^(data|blob):/.test(request))).toEqual([url]);
      expect(errors).toEqual([]);
    });
  }
}

for (const by of ["touch", "keys"] as const) {
  test(`a game with dice and pictures plays by ${by} from a subfolder, in a frame of another origin`, async ({
    page,
  }) => {
    const host = await serve(dirname(exported(BELL, "sub")));
    const outer = scratch("index.html");
    const requests: string[] = [];
    writeFileSync(
      outer,
      `<meta name="viewport" content="width=device-width"><iframe src="${host.url}sub/?seed=3" width="360" height="700"></iframe>`,
    );
    const { url } = await serve(dirname(outer));
    const route = routeToAnEnding(BELL, 3);
    expect(route.filter(({ option }) => option === null).length).toBeGreaterThan(1);
    page.on("request", (request) => requests.push(request.url()));
    const player = await new Player(page, by, page.frameLocator("iframe")).begin(url);
    await player.follow(route);
    expect(
      requests.filter((request) => !request.startsWith(`${host.url}sub/`) && !/^(data|blob):/.test(request)),
    ).toEqual([url]);
  });
}

test("a page on a server plays again with the server gone", async ({ page }) => {
  const game = starter("mastron");
  const host = await serve(exported(game, "site"));
  await new Player(page).begin(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.stop();
  const player = await new Player(page).begin(`${host.url}?seed=5`);
  await player.follow(routeToAnEnding(game, 5));
});

test("axe finds no violation on a page or in the menu, on a phone or a desktop", async ({ browser }) => {
  const url = onDisk(BELL);
  for (const options of [{}, { viewport: { width: 1280, height: 800 }, hasTouch: false }]) {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const player = await new Player(page).begin(url);
    await expect(player.prose).toContainText("Underfell");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await player.menu("Settings");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("nothing is drawn while a page is still, and the canvas has the device's own pixels", async ({ browser }) => {
  const context = await browser.newContext({ deviceScaleFactor: 2, reducedMotion: "no-preference" });
  const page = await context.newPage();
  await page.clock.install();
  await new Player(page).begin(onDisk(starter("mastron")));
  await page.clock.runFor(10_000);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      document.title = "drawn";
    };
  });
  await page.clock.runFor(30_000);
  await expect(page).not.toHaveTitle("drawn");
  await expect(page.locator("canvas")).toHaveAttribute("width", "780");
  await page.setViewportSize({ width: 780, height: 390 });
  await expect(page).toHaveTitle("drawn");
  await expect(page.locator("canvas")).toHaveAttribute("width", "1560");
});

test("a gamepad's buttons are the console's", async ({ page }) => {
  const game = starter("mastron");
  const player = await new Player(page).begin(onDisk(game));
  const first = await player.main.getAttribute("data-page");
  await player.look();
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ buttons: [{}, {}, { pressed: true }] } as unknown as Gamepad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(player.main).not.toHaveAttribute("data-page", first ?? "");
});

test("a game's text and file names stay text", async ({ page }) => {
  const game = scratch("game.json");
  const trap = `</script></title><!--"><img src=x onerror="document.title='run'">`;
  const pages = { start: { text: trap, image: '"><b>.png', choices: [{ text: trap, target: "start" }] } };
  writeFileSync(game, JSON.stringify({ title: trap, start_page: "start", pages }));
  writeFileSync(join(dirname(game), '"><b>.png'), readFileSync(join(import.meta.dirname, "../../docs/screens.jpg")));
  const player = await new Player(page).begin(onDisk(game));
  await expect(page).toHaveTitle(trap);
  await expect(player.prose).toContainText("<img src=x");
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a finger just under the options takes none, and a swipe from there shows more of them", async ({ page }) => {
  const game = scratch("game.json");
  const choices = [1, 2, 3, 4].map((number) => ({ text: `Door ${number}`, target: "end" }));
  writeFileSync(game, JSON.stringify({ pages: { start: { text: "Doors.", choices }, end: { text: "Through." } } }));
  const player = await new Player(page).begin(onDisk(game));
  const { y = 0, height = 0 } = (await page.getByRole("button", { name: "Door 3" }).boundingBox()) ?? {};
  const session = await page.context().newCDPSession(page);
  const finger = { x: 195, y: y + height + 6, radiusX: 14, radiusY: 14 };
  await player.look();
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.look();
  await player.isOn("start");
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...finger, x: 100 }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.getByRole("button", { name: "Door 4" })).toHaveAttribute("style", /left/);
  await player.isOn("start");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the console is in German, and a game's own font and Thai words come along", async ({ page }) => {
    const shown = async (text: string, hasFont: boolean): Promise<Buffer> => {
      const game = scratch("game");
      mkdirSync(join(game, "fonts"), { recursive: true });
      if (hasFont) copyFileSync(join(ROOT, "tests/fixtures/fonts/japanese.otf"), join(game, "fonts/japanese.otf"));
      const start = { text: `${text} คุณยืนอยู่`, choices: [{ text: "On", target: "start" }] };
      writeFileSync(join(game, "game.json"), JSON.stringify({ title: "Door", language: "ja", pages: { start } }));
      await new Player(page).begin(onDisk(game));
      await expect(page.locator("main")).toHaveAttribute("lang", "ja");
      await page.waitForTimeout(1000);
      return page.locator("canvas").screenshot();
    };
    const areAlike = async (hasFont: boolean): Promise<boolean> =>
      (await shown("古い扉", hasFont)).equals(await shown("扉の前", hasFont));
    // With no font the two are the same row of signs, so nothing but the letters can tell them apart.
    expect(await areAlike(false)).toBe(true);
    expect(await areAlike(true)).toBe(false);
    await expect(page.getByRole("button", { name: "Menü", exact: true })).toBeVisible();
  });
});
