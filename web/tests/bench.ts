// Works the workbench as an author would.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { expect, type Locator, type Page } from "@playwright/test";
import { unzipSync } from "fflate";

import { Player } from "./player";
import { run, scratch, serve } from "./program";

export class Bench {
  readonly console: Player;
  readonly text: Locator;
  readonly findings: Locator;
  readonly said: Locator;
  readonly review: Locator;

  constructor(readonly page: Page) {
    this.console = new Player(page, "touch", page.frameLocator("iframe"));
    this.text = page.getByRole("textbox", { name: "The game’s text" });
    this.findings = page.locator("#faults > li");
    this.said = page.locator("#said");
    this.review = page.locator("#review");
  }

  press(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return within.getByRole("button", { name, exact: true }).click();
  }

  tab(name: string): Promise<void> {
    return this.page.getByRole("tab", { name }).click();
  }

  async begin(url: string, answer: string): Promise<this> {
    await this.page.goto(url);
    await this.pasteTheFirst(answer);
    return this;
  }

  async pasteTheFirst(answer: string): Promise<void> {
    await this.page.getByRole("textbox", { name: "Paste the chat model’s answer" }).fill(answer);
    await this.press("Check and play it");
  }

  async offer(answer: string): Promise<void> {
    await this.press("Paste an answer");
    await this.page.getByRole("dialog").getByRole("textbox").fill(answer);
    await this.press("See what it does");
    await expect(this.review).toBeVisible();
  }

  async paste(answer: string): Promise<void> {
    await this.offer(answer);
    await this.after(() => this.press("Take this answer"), "Took an answer");
  }

  /** Does something, and waits for what the workbench says of it. */
  async after(act: () => Promise<unknown>, words: string | RegExp): Promise<void> {
    await this.said.evaluate((bar) => bar.replaceChildren());
    await act();
    await expect(this.said).toContainText(words);
  }

  async isStored(): Promise<void> {
    await expect(this.page.locator("body")).toHaveAttribute("data-storage", "stored");
  }

  async reload(): Promise<void> {
    await this.isStored();
    await this.page.reload();
    await this.isStored();
  }

  /** Every file of the draft, as it is downloaded. */
  async files(): Promise<Record<string, string>> {
    const files = Object.entries(unzipSync(readFileSync(await this.download("Draft"))));
    return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")]));
  }

  async says(verdict: string): Promise<void> {
    await expect(this.page.locator("#verdict")).toContainText(verdict);
    await expect(this.page.locator("body")).not.toHaveAttribute("data-state", "checking");
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async drop(paths: string | string[], on: Locator): Promise<void> {
    await on.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await on.boundingBox()) ?? {};
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [paths].flat(), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: x + width / 2, y: y + height / 2, data });
    }
  }

  /** Gives the path of the file. */
  async download(what: string): Promise<string> {
    await this.press("Download");
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60_000 }), this.press(what)]);
    const path = scratch(download.suggestedFilename());
    await download.saveAs(path);
    if (what !== "Draft") await this.press("Done");
    return path;
  }
}

export function file(name: string, contents: string | Uint8Array): string {
  const path = scratch(name);
  writeFileSync(path, contents);
  return path;
}

export function encoded(name: string, source: string, ...options: string[]): string {
  const path = scratch(name);
  execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", source, ...options, path]);
  return path;
}

export const picture = (name: string, colour = "red"): string =>
  encoded(name, `color=${colour}:size=64x64`, "-frames:v", "1");

/** A prompt has an example, so it serves as an answer too. */
export const answer = (format = "mastron"): string => run("prompt", "--format", format);

export const fenced = (game: object): string => `Here you are.\n\`\`\`json\n${JSON.stringify(game, null, 2)}\n\`\`\`\n`;

/** Gives the address of a new site that has the workbench alone. */
export async function serveTheWorkbench(): Promise<string> {
  const folder = scratch("site");
  run("export", "--workbench", "--out", folder);
  return (await serve(folder)).url;
}
