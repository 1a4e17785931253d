import { writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { Player } from "./player";
import { onDisk, routeToAnEnding, run, scratch, starter } from "./program";

test("a reload resumes, and another game in the same browser has a save of its own", async ({ page }) => {
  const game = starter("mastron");
  const [url, route, player] = [onDisk(game), routeToAnEnding(game, 0).slice(0, 1), new Player(page)];
  const first = await (await player.begin(url)).main.getAttribute("data-page");
  await player.follow(route);
  await (await player.begin(onDisk(starter("mastron")))).isOn(first ?? "");
  await page.goto(url);
  await expect(player.main).toHaveAttribute("data-screen", "resume");
  await (await player.begin()).isOn(route[0]?.after.page);
});

test("an ending that is found in one tab outlives a step in another", async ({ context }) => {
  const game = starter("mastron");
  const [url, route] = [onDisk(game), routeToAnEnding(game, 0)];
  const [one, other] = [await new Player(await context.newPage()).begin(url), await new Player(await context.newPage()).begin(url)];
  await one.follow(route);
  await other.follow(route.slice(0, 1));
  await (await one.begin(url)).isOn(route[0]?.after.page);
  await one.menu("Endings");
  await expect(one.prose).toContainText("You have found 1 of");
});

test("saves go to and from the file of `saves export`", async ({ page }) => {
  const [game, laptop, other, backup] = [starter("mastron"), scratch("data"), scratch("data"), scratch("saves.zip")];
  const pageOf = (...args: string[]) => (JSON.parse(run("replay", game, ...args).trim().split("\n").at(-1) ?? "") as { page: string }).page;
  const reached = pageOf("--data-dir", laptop, "pick:1");
  run("saves", "export", backup, "--data-dir", laptop);
  const player = await new Player(page).begin(onDisk(game));
  const load = async (file: string) => {
    const chooser = page.waitForEvent("filechooser");
    await player.menu("Settings", "Load a backup");
    await (await chooser).setFiles(file);
  };
  await load(backup);
  await expect(player.notice).toContainText("1 save added");
  await (await player.begin()).isOn(reached);

  const download = page.waitForEvent("download");
  await player.menu("Settings", "Download a backup");
  run("saves", "import", await (await download).path(), "--data-dir", other);
  expect(pageOf("--data-dir", other)).toBe(reached);

  await player.begin(page.url());
  writeFileSync(backup, "not a zip");
  await load(backup);
  await expect(player.notice).toContainText("saves.zip was not loaded, and nothing has changed: it is not a zip");
});

test("where storage is blocked, the game plays and says so once", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  await page.clock.install();
  const game = starter("mastron");
  const [route, player] = [routeToAnEnding(game, 0), await new Player(page).begin(onDisk(game))];
  await player.follow(route.slice(0, 1));
  await expect(player.notice).toContainText("this browser does not let the page keep saves");
  await page.clock.runFor(8000);
  await player.follow(route.slice(1));
  await expect(player.notice).toBeEmpty();
});
