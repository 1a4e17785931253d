import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, type Page, test } from "@playwright/test";
import { zipSync } from "fflate";

import { Player } from "./player";
import { consoleSite, onDisk, routeToAnEnding, run, scratch, serve, starter } from "./program";

let site: string;
test.beforeAll(async () => {
  site = `${(await serve(consoleSite())).url}?seed=5`;
});

async function drop(page: Page, path: string): Promise<Player> {
  const player = new Player(page);
  await page.goto(site);
  await expect(player.main).toHaveAttribute("data-screen", "library");
  await dropOn(page, path);
  return player;
}

async function dropOn(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
}

function zipped(folder: string): string {
  const zip = scratch("game.zip");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [`game/${name}`, readFileSync(join(folder, name))] as const);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  return zip;
}

test("the library has the bundled games, a tap plays one, and a reload returns to it", async ({ page }) => {
  const player = new Player(page);
  await page.goto(site);
  await page.getByRole("button", { name: "The Thaw Bell" }).tap();
  await player.begin();
  await expect(player.prose).toContainText("Underfell");
  await player.choose(0);
  await page.reload();
  await expect(player.main).toHaveAttribute("data-screen", "resume");
});

for (const [what, format, pack] of [
  ["folder", "spindle", (game: string) => game],
  ["zip", "choices", zipped],
  ["story file", "mastron", (game: string) => join(game, "game.json")],
] as const) {
  test(`a dropped ${what} plays at once`, async ({ page }) => {
    const game = starter(format);
    const player = await drop(page, pack(game));
    await expect(player.main).not.toHaveAttribute("data-screen", "library");
    await player.begin();
    await player.follow(routeToAnEnding(game, 5));
  });
}

test("a zipped game shows its picture, and a zip that is cut off or a RAR is named", async ({ page }) => {
  const zip = scratch("game.zip");
  const rar = scratch("game.rar");
  const picture = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="red"/></svg>',
  );
  const whole = zipSync({
    "a/game.json": Buffer.from(
      '{"start_page": "tür", "pages": {"tür": {"text": "A door.", "choices": [{"target": "tür"}]}}}',
    ),
    "a/images/tu\u0308r.svg": picture,
  });
  writeFileSync(zip, whole);
  const player = await drop(page, zip);
  await player.begin();
  await expect(player.prose).toContainText("A door.");
  const pixel = (canvas: HTMLCanvasElement): number[] => [
    ...(canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 5, 1, 1).data ?? []),
  ];
  await expect.poll(() => page.locator("canvas").evaluate(pixel)).toEqual([255, 0, 0, 255]);
  writeFileSync(zip, whole.subarray(0, -30));
  await expect((await drop(page, zip)).prose).toContainText("cut off");
  writeFileSync(rar, "Rar!\x1a\x07\0");
  await expect((await drop(page, rar)).prose).toContainText("unpack it");
});

test("a dropped file that will not load, or is no game, is named as such", async ({ page }) => {
  const broken = scratch("game.json");
  const other = scratch("cat.png");
  writeFileSync(broken, '{"pages": {\n"a" 1}}');
  await expect((await drop(page, broken)).prose).toContainText("Line 2");
  writeFileSync(other, "");
  await expect((await drop(page, other)).prose).toContainText("There is no game in what you opened");
});

test("a game that was opened stays on the shelf, with its save, until it is removed", async ({ page }) => {
  const game = starter("mastron");
  const player = await drop(page, game);
  await expect(player.main).not.toHaveAttribute("data-screen", "library");
  await player.begin();
  const route = routeToAnEnding(game, 5).slice(0, 1);
  await player.follow(route);
  rmSync(game, { recursive: true });
  await page.reload();
  await player.begin();
  await player.isOn(route[0]?.after.page);
  const title = (await page.locator("h1").textContent()) ?? "";
  await player.menu("Library", "Remove a game", title, "Remove");
  await player.look();
  await page.reload();
  await expect(player.main).toHaveAttribute("data-screen", "library");
  for (const name of [title, "Remove a game"]) {
    await expect(page.getByRole("button", { name, exact: true })).toHaveCount(0);
  }
});

test("a stray photo leaves a game open, and a dropped backup is offered as one", async ({ page }) => {
  const game = starter("mastron");
  const data = scratch("data");
  const backup = scratch("saves.zip");
  const photo = scratch("cat.png");
  run("replay", game, "--data-dir", data, "pick:1");
  run("saves", "export", backup, "--data-dir", data);
  writeFileSync(photo, "");
  const player = await new Player(page).begin(onDisk(game));
  const first = await player.main.getAttribute("data-page");
  await dropOn(page, photo);
  await expect(page.locator("h1")).toHaveText("That was not opened");
  await player.action();
  await player.isOn(first ?? "");
  await dropOn(page, backup);
  await player.row("Load a backup");
  await player.passTheGate();
  await expect(player.notice).toContainText("The backup is loaded");
});

test("with no network, the way to the workbench says so and keeps the console", async ({ page }) => {
  const player = new Player(page);
  await page.goto(site);
  await page.route("**/workbench.html", (route) => route.abort());
  await player.row("Write a game");
  await expect(player.prose).toContainText("the workbench needs a network");
});

/** Opens a Spindle game on a storylet that has an element with this code. */
async function meetAnElement(page: Page, code: string): Promise<Player> {
  const game = starter("spindle");
  mkdirSync(join(game, "content/components"));
  writeFileSync(join(game, "content/components/toy.js"), `export default function ({ el }) { ${code} }`);
  writeFileSync(
    join(game, "content/storylets/toy.md"),
    "---\ntitle: A Toy\narea: beach\nbranches:\n  Leave: {}\n---\n\n```ui\ncomponent: toy\n```\n",
  );
  const player = await new Player(page).begin(onDisk(game));
  await player.row("A Toy");
  return player;
}

test("an element takes presses, and sees no network and no storage", async ({ page }) => {
  const code =
    "el.innerHTML = '<button>Look</button>'; el.onclick = () => (el.textContent = [typeof fetch, typeof localStorage, typeof self].join())";
  const player = await meetAnElement(page, code);
  await player.row("Look");
  await expect(player.prose).toContainText("undefined,undefined,undefined");
});

test("an element that is stuck leaves the menu working, and is stopped", async ({ page }) => {
  const player = await meetAnElement(page, "Array.prototype.reverse.call({ length: 2 ** 52 })");
  await player.menu("Resume");
  await expect(player.prose).toContainText("toy.js ran for too long");
});

test("a slider stays in sight with its controls, though the text after it takes more screens", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 500 });
  const code = `el.innerHTML = '<label>Wind <input type="range" max="9" value="3"></label><p>' + 'It blows. '.repeat(150)`;
  const player = await meetAnElement(page, code);
  await expect(player.prose).toContainText("Wind");
  for (const value of [4, 5]) {
    await player.choose(1);
    await expect(player.prose).toContainText(new RegExp(`Wind.*${value}`));
    // There is more to read, so this is the screenful that has the slider and not the last.
    await expect(page.locator("[data-button=action]")).toHaveText("More");
    await expect(page.locator("#options button").nth(1)).toHaveAttribute("style");
  }
});
