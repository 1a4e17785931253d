import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, type Page, test } from "@playwright/test";

import { Player } from "./player";
import { exported, onDisk, ROOT, routeToAnEnding, run, scratch, serve, starter } from "./program";

test("a reload resumes, and another game in the same browser has a save of its own", async ({ page }) => {
  const game = starter("mastron");
  const url = onDisk(game);
  const route = routeToAnEnding(game, 0).slice(0, 1);
  const player = new Player(page);
  await player.begin(url);
  const first = await player.main.getAttribute("data-page");
  await player.follow(route);
  await player.begin(onDisk(starter("mastron")));
  await player.isOn(first ?? "");
  await page.goto(url);
  await expect(player.main).toHaveAttribute("data-screen", "resume");
  await player.begin();
  await player.isOn(route[0]?.after.page);
});

test("an ending that is found in one tab outlives a step in another", async ({ context }) => {
  const game = starter("mastron");
  const url = onDisk(game);
  const route = routeToAnEnding(game, 0);
  const one = await new Player(await context.newPage()).begin(url);
  const other = await new Player(await context.newPage()).begin(url);
  await one.follow(route);
  await other.follow(route.slice(0, 1));
  await one.begin(url);
  await one.isOn(route[0]?.after.page);
  await one.menu("Endings");
  await expect(one.prose).toContainText("You have found 1 of");
});

test("saves go to and from the file of `saves export`", async ({ page }) => {
  const game = starter("mastron");
  const laptop = scratch("data");
  const other = scratch("data");
  const backup = scratch("saves.zip");
  const pageOf = (...args: string[]): string => {
    const output = run("replay", game, ...args);
    const lastLine = output.trim().split("\n").at(-1) ?? "";
    return (JSON.parse(lastLine) as { page: string }).page;
  };
  const reached = pageOf("--data-dir", laptop, "pick:1");
  run("saves", "export", backup, "--data-dir", laptop);
  const player = await new Player(page).begin(onDisk(game));
  const load = async (file: string) => {
    const chooser = page.waitForEvent("filechooser");
    await player.menu("Settings", "Load a backup");
    await player.passTheGate();
    await (await chooser).setFiles(file);
  };
  await load(backup);
  await expect(player.notice).toContainText("1 save added");
  await player.begin();
  await player.isOn(reached);

  const download = page.waitForEvent("download");
  await player.menu("Settings", "Download a backup");
  run("saves", "import", await (await download).path(), "--data-dir", other);
  expect(pageOf("--data-dir", other)).toBe(reached);

  await player.begin(page.url());
  writeFileSync(backup, "not a zip");
  await load(backup);
  await expect(player.prose).toContainText("saves.zip was not loaded, and nothing has changed: it is not a zip");
});

test("where storage is blocked, the game plays, says so once, and keeps a mark on the screen", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.clock.install();
  const game = starter("mastron");
  const route = routeToAnEnding(game, 0);
  const player = await new Player(page).begin(onDisk(game));
  await player.follow(route.slice(0, 1));
  await expect(player.notice).toContainText("this browser does not let the page keep saves");
  await page.clock.runFor(8000);
  await player.follow(route.slice(1));
  await expect(player.notice).toBeEmpty();
  await expect(page.locator("#unsaved")).toHaveText("Not saved");
});

const FIXTURES = join(ROOT, "tests/fixtures/version-2");
const RIVER = join(FIXTURES, "river");

const fillTheStorage = (page: Page): Promise<void> =>
  page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(`other${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

test("what version 1 of the browser's storage holds opens whole", async ({ page }) => {
  const url = onDisk(RIVER);
  await page.goto(url);
  const stored = JSON.parse(readFileSync(join(FIXTURES, "browser-storage.json"), "utf8")) as Record<string, string>;
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(stored));
  const player = await new Player(page).begin(url);
  await player.isOn("ford");
  await player.menu("Bring back an earlier game", "After 2 steps");
  await player.isOn("ford");
  await player.menu("Settings");
  await expect(page.getByRole("button", { name: "High contrast" })).toHaveAttribute("aria-description", "On");
});

test("full storage is marked, a backup has the game in play, and erasing makes room", async ({ page }) => {
  const player = await new Player(page).begin(onDisk(RIVER));
  for (const label of ["Wait", "Wait", "Wait"]) await player.row(label);
  await player.menu("Start over", "Start over");
  await fillTheStorage(page);
  await player.row("Wade");
  await expect(player.notice).toContainText("no more room");
  const download = page.waitForEvent("download");
  const data = scratch("data");
  await player.menu("Settings", "Download a backup");
  run("saves", "import", await (await download).path(), "--data-dir", data);
  expect(run("replay", RIVER, "--data-dir", data)).toContain('"page":"ford"');
  await player.row("Make room for saves");
  await player.passTheGate();
  for (const label of ["All earlier games", "Erase for good"]) await player.row(label);
  await expect(page.locator("#unsaved")).toBeEmpty();
  await player.begin(page.url());
  await player.isOn("ford");
});

test("a tab that is already open follows a new rule, and a reload does not end the sleep", async ({ context }) => {
  const { url } = await serve(exported(RIVER, "site"));
  await context.clock.install();
  const grownUp = await new Player(await context.newPage()).begin(url);
  const child = await new Player(await context.newPage()).begin(url);
  await grownUp.menu("Settings", "For grown-ups");
  await grownUp.passTheGate();
  for (const label of ["Sleep timer", "5 minutes", "Hide games", "The River"]) await grownUp.row(label);
  await expect(child.main).toHaveAttribute("data-screen", "library");
  await grownUp.page.close();
  await context.clock.fastForward(301_000);
  await expect(child.main).toHaveAttribute("data-screen", "sleep");
  await child.page.reload();
  await expect(child.main).toHaveAttribute("data-screen", "sleep");
});

test("clearing the saves on one game's page leaves those of another on the same origin", async ({ page }) => {
  const river = onDisk(RIVER);
  const other = starter("mastron");
  const player = await new Player(page).begin(river);
  await player.row("Wade");
  await player.begin(onDisk(other));
  await player.follow(routeToAnEnding(other, 0).slice(0, 1));
  await player.menu("Settings", "Clear all saves", "Clear all");
  await player.passTheGate();
  await expect(player.notice).toContainText("cleared");
  await player.begin(river);
  await player.isOn("ford");
});

test("a double tap makes one choice", async ({ page }) => {
  const player = await new Player(page).begin(onDisk(RIVER));
  await player.look();
  await page.locator("#options button").first().dblclick({ delay: 40 });
  await player.look();
  await player.isOn("ford");
});

test("the system's wish for less motion is not stored", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const player = await new Player(page).begin(onDisk(RIVER));
  await player.menu("Settings", "High contrast");
  expect(await page.evaluate(() => localStorage.getItem("dm-console:settings.json"))).toContain(
    '"reduced_motion": false',
  );
});

test.describe("with Safari's name", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1",
  });

  test("the first save asks for lasting storage, and warns of how long it will last", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = () => {
        document.body.classList.toggle("asked");
        return Promise.resolve(false);
      };
    });
    const host = await serve(exported(RIVER, "site"));
    const outer = scratch("index.html");
    const player = await new Player(page).begin(host.url);
    await player.row("Wait");
    await expect(player.notice).toContainText("after a week");
    await expect(page.locator("body")).toHaveClass("asked");

    writeFileSync(outer, `<iframe src="${host.url}" width="360" height="700"></iframe>`);
    const framed = await new Player(page, "touch", page.frameLocator("iframe")).begin(
      (await serve(dirname(outer))).url,
    );
    await framed.row("Wait");
    await expect(framed.notice).toContainText("when it quits");
  });
});

for (const isLocal of [true, false]) {
  test(`reading aloud ${isLocal ? "uses a voice on the device" : "gives no words to a voice on a server, and says why"}`, async ({
    page,
  }) => {
    await page.addInitScript((localService) => {
      const voices = [
        { name: "server", voiceURI: "server", lang: "en-US", localService: false, default: true },
        { name: "second", voiceURI: "second", lang: "en-GB", localService },
      ];
      const speak = ({ voice, words }: SpeechSynthesisUtterance & { words: string }): void => {
        if (words.trim()) document.body.dataset.voice = voice?.name ?? "default";
      };
      Object.assign(speechSynthesis, { getVoices: () => voices, speak });
      Object.assign(window, {
        SpeechSynthesisUtterance: class {
          constructor(readonly words: string) {}
        },
      });
    }, isLocal);
    const player = await new Player(page).begin(onDisk(RIVER));
    await player.menu("Settings", "Read aloud");
    if (isLocal) return expect(page.locator("body")).toHaveAttribute("data-voice", "second");
    await expect(player.notice).toContainText("no voice of its own", { timeout: 15_000 });
    await expect(page.locator("body")).not.toHaveAttribute("data-voice");
  });
}
