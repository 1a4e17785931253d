import { expect, type Page, test } from "@playwright/test";

import { Player } from "./player";
import { consoleSite, onDisk, serve, starter } from "./program";

let site: string;
test.beforeAll(async () => {
  site = `${(await serve(consoleSite())).url}?seed=5`;
});

/** Puts a finger on the middle of a button, drags it down by `travel`, and lifts it after `restMs`. */
async function stroke(page: Page, name: string, travel: number, restMs = 0): Promise<void> {
  const box = await page.getByRole("button", { name, exact: true }).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen`);
  const session = await page.context().newCDPSession(page);
  const at = (share: number) => [{ x: box.x + box.width / 2, y: box.y + box.height / 2 + travel * share }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of travel ? [0.25, 0.5, 0.75, 1] : []) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await page.waitForTimeout(restMs);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function tap(player: Player, ...names: string[]): Promise<void> {
  for (const name of names) {
    await player.look();
    await stroke(player.page, name, 0);
  }
}

async function library(page: Page): Promise<Player> {
  const player = new Player(page);
  await page.goto(site);
  await expect(player.main).toHaveAttribute("data-screen", "library");
  return player;
}

test("a swipe scrolls a list, and neither starts a game nor changes a setting", async ({ page }) => {
  const player = await library(page);
  await stroke(page, "The Stray Cloud", -80);
  await tap(player, "Menu", "Settings");
  await player.look();
  const contrast = page.getByRole("button", { name: "High contrast" });
  const before = await contrast.boundingBox();
  await stroke(page, "High contrast", -150, 200);
  await expect.poll(async () => (await contrast.boundingBox())?.y).toBeCloseTo((before?.y ?? 0) - 150, -1);
  await expect(contrast).toHaveAttribute("aria-description", "Off");
  await tap(player, "High contrast");
  await expect(contrast).toHaveAttribute("aria-description", "On");
});

test("a double tap chooses once, and a long press on the bar opens the menu", async ({ page }) => {
  const player = await new Player(page).begin(onDisk("builtin:the-thaw-bell"));
  const pages: unknown[] = [];
  await page.exposeFunction("note", (id: unknown) => pages.push(id));
  await expect(async () => {
    if (!(await page.locator("#options button[style]").count())) await player.action();
    await expect(page.locator("#options button[style]")).toHaveCount(1, { timeout: 300 });
  }).toPass();
  await player.main.evaluate((main) => {
    const { note } = window as unknown as { note: (id: unknown) => void };
    let last = main.dataset.page;
    new MutationObserver(() => {
      if (last !== main.dataset.page) note(main.dataset.page);
      last = main.dataset.page;
    }).observe(main, {
      attributes: true,
    });
  });
  await player.look();
  await page.touchscreen.tap(150, 760);
  await page.touchscreen.tap(150, 760);
  await player.look();
  await stroke(page, (await page.locator("[data-button=action]").textContent()) ?? "", 0, 1200);
  await expect(player.main).toHaveAttribute("data-screen", "menu");
  expect(pages).toHaveLength(1);
});

test("the browser's Back closes one thing at a time, and then leaves", async ({ page }) => {
  const player = await library(page);
  await tap(player, "The Thaw Bell");
  await player.begin();
  await tap(player, "Menu", "Volume");
  for (const screen of [/menu/, /page|special/, /library/]) {
    await player.look();
    await page.goBack();
    await expect(player.main).toHaveAttribute("data-screen", screen);
  }
  await player.look();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a name and a sum are typed in a real field, which has the focus", async ({ page }) => {
  const player = await library(page);
  await tap(player, "Menu", "Players", "New player");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("Zoë 2\n");
  await expect(page.locator("h1")).toContainText("Zoë 2");
  await tap(player, "Menu", "Settings", "For grown-ups");
  await expect(page.getByRole("textbox")).toHaveAttribute("inputmode", "numeric");
  await player.passTheGate();
  await expect(player.main).toHaveAttribute("data-screen", "grown_ups");
});

for (const [width, height] of [
  [320, 500],
  [390, 700],
  [700, 330],
  [820, 1180],
] as const) {
  test(`at ${width}×${height} every target is 44 pixels each way, and nothing speaks of keys or dropping`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const player = await library(page);
    const measure = async (): Promise<void> => {
      await player.look();
      const targets = await page.locator("button[style], input[style]:visible").all();
      expect(targets.length).toBeGreaterThan(0);
      for (const target of targets) {
        const box = await target.boundingBox();
        expect(Math.min(box?.width ?? 0, box?.height ?? 0), String(await target.textContent())).toBeGreaterThan(43.9);
      }
      expect(await page.locator("#console").ariaSnapshot()).not.toMatch(/Action|Button 1|Keys:|drop a/);
    };
    for (const name of ["Open a game…", "Write a game"]) {
      await expect(page.getByRole("button", { name })).toHaveAttribute("style");
    }
    await measure();
    await player.row("The Thaw Bell");
    await player.begin();
    for (let step = 0; step < 4; step++) {
      await measure();
      await player.choose(0);
    }
    for (const rows of [[], ["Settings"], ["Settings", "For grown-ups"], ["Start over"]]) {
      await page.reload();
      await player.begin();
      await player.menu(...rows);
      await measure();
    }
  });
}

test.describe("with a keyboard", () => {
  test.use({ hasTouch: false });

  test("arrows, Enter and Escape work in lists", async ({ page }) => {
    const player = await library(page);
    await page.keyboard.press("Escape");
    await expect(player.main).toHaveAttribute("data-screen", "menu");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
    await expect(page.locator("[aria-current]")).toHaveText("Volume");
    await player.look();
    await page.keyboard.press("Enter");
    await expect(page.locator("h1")).toHaveText("Volume");
    await page.keyboard.press("Escape");
    await expect(player.main).toHaveAttribute("data-screen", "menu");
  });

  test("holding Space on an option that has the focus opens the menu, and chooses nothing", async ({ page }) => {
    const player = await new Player(page, "keys").begin(onDisk(starter("mastron")));
    const first = await player.main.getAttribute("data-page");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space", { delay: 1200 });
    await player.look();
    await expect(player.main).toHaveAttribute("data-screen", "menu");
    await expect(player.main).toHaveAttribute("data-page", first ?? "");
  });
});
