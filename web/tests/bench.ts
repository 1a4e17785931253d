// Works the workbench as an author would.

import { writeFileSync } from "node:fs";

import { expect, type Locator, type Page } from "@playwright/test";

import { Player } from "./player";
import { scratch } from "./program";

export class Bench {
  readonly console: Player;
  readonly text: Locator;
  readonly findings: Locator;

  constructor(readonly page: Page) {
    this.console = new Player(page, "touch", page.frameLocator("iframe"));
    [this.text, this.findings] = [page.getByRole("textbox", { name: "The game’s text" }), page.locator("#faults > li")];
  }

  press(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return within.getByRole("button", { name, exact: true }).click();
  }

  tab(name: string): Promise<void> {
    return this.page.getByRole("tab", { name }).click();
  }

  async begin(url: string, answer: string): Promise<this> {
    await this.page.goto(url);
    await this.page.getByRole("textbox", { name: "Paste the chat model’s answer" }).fill(answer);
    await this.press("Check and play it");
    return this;
  }

  async paste(answer: string): Promise<void> {
    await this.press("Paste an answer");
    await this.page.getByRole("dialog").getByRole("textbox").fill(answer);
    await this.press("Use this answer");
  }

  async says(verdict: string): Promise<void> {
    await expect(this.page.locator("#verdict")).toContainText(verdict);
    await expect(this.page.locator("body")).not.toHaveAttribute("data-state", "checking");
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async drop(path: string, on: Locator): Promise<void> {
    await on.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await on.boundingBox()) ?? {};
    const [session, data] = [await this.page.context().newCDPSession(this.page), { items: [], files: [path], dragOperationsMask: 1 }];
    for (const type of ["dragEnter", "dragOver", "drop"] as const) await session.send("Input.dispatchDragEvent", { type, x: x + width / 2, y: y + height / 2, data });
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
