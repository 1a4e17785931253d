import { expect, type Page, test } from "@playwright/test";

import { Player } from "./player";
import { consoleSite, exported, onDisk, serve, starter } from "./program";

/** Gives the page a voice that takes `ms` over a sentence, and notes each in `data-said`. */
async function lendAVoice(page: Page, ms: number): Promise<() => Promise<string>> {
  await page.addInitScript((ms) => {
    let timer: ReturnType<typeof setTimeout>;
    const speak = (utterance: { words: string; onend: () => void }): void => {
      document.body.dataset.said = `${document.body.dataset.said ?? ""}${utterance.words}|`;
      timer = setTimeout(() => utterance.onend(), ms);
    };
    const getVoices = () => [{ name: "local", voiceURI: "local", lang: "en-GB", localService: true }];
    Object.assign(speechSynthesis, { getVoices, speak, cancel: () => clearTimeout(timer) });
    Object.assign(window, {
      SpeechSynthesisUtterance: class {
        constructor(readonly words: string) {}
      },
    });
  }, ms);
  return async () => (await page.locator("body").getAttribute("data-said")) ?? "";
}

test("Action pauses a recording, which goes on from the same place", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = Object.getOwnPropertyDescriptors(AudioBufferSourceNode.prototype);
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      if (!this.loop) document.body.dataset.offset = String(offset ?? 0);
      start.value?.call(this, when, offset);
    };
  });
  const site = exported("builtin:the-thaw-bell", "site");
  const player = await new Player(page, "keys").begin((await serve(site)).url);
  const action = page.locator("[data-button=action]");
  await expect(async () => {
    if ((await action.getAttribute("title")) !== "Pause") await player.action();
    await expect(action).toHaveAttribute("title", "Pause", { timeout: 500 });
  }).toPass();
  await expect(page.locator("body")).toHaveAttribute("data-offset", "0");
  await page.waitForTimeout(1000);
  await player.action();
  await expect(action).toHaveAttribute("title", "Go on");
  await player.action();
  await expect.poll(async () => Number(await page.locator("body").getAttribute("data-offset"))).toBeGreaterThan(0.5);
  expect(await page.locator("#manifest").textContent()).toContain("audio/options/");
});

test("a listener hears the titles of three covers, and a hold offers no setting", async ({ page }) => {
  const said = await lendAVoice(page, 50);
  const player = new Player(page);
  await page.goto((await serve(consoleSite())).url);
  await expect(player.main).toHaveAttribute("data-screen", "library");
  await player.menu("Settings", "For grown-ups");
  await player.passTheGate();
  await player.row("Listener");
  await page.reload();
  await expect(player.main).toHaveAttribute("data-screen", "library");
  await expect(page.locator("#options button")).toHaveCount(3);
  await page.keyboard.press("Shift");
  await expect.poll(said).toMatch(/Moth.*Stray Cloud.*Thaw Bell/);
  await player.choose(1);
  await player.begin();
  await player.menu();
  await expect(page.locator("#options button")).toHaveText(["Go on", "Again", "Another story"]);
});

test("at bedtime the story turns its own pages", async ({ page }) => {
  const said = await lendAVoice(page, 20);
  const player = await new Player(page).begin(onDisk(starter("mastron")));
  const first = await player.main.getAttribute("data-page");
  await player.menu("Bedtime");
  await expect.poll(said, { timeout: 40_000 }).toContain("We choose");
  await expect(player.main).not.toHaveAttribute("data-page", first ?? "");
});
