// Plays a page by its keys, as `../player.ts` does in Playwright's Chromium.

import { setTimeout as sleep } from "node:timers/promises";

import { expect } from "@playwright/test";

import type { Step } from "../program";
import type { Browser } from "./browser";

/** The console ignores a choice for a quarter of a second after each new screen. */
const LOOK_MS = 270;

export const soon = <T>(read: () => Promise<T>, what?: string) => expect.poll(read, { intervals: [50], message: what });

export class Player {
  constructor(readonly browser: Browser) {}

  readonly mirror = () =>
    this.browser.evaluate(() => {
      const { screen = "", page = "", faces = "" } = document.querySelector("main")?.dataset ?? {};
      const options = Array.from(document.querySelectorAll("#options button"), (button) => ({
        text: button.textContent,
        isPainted: button.hasAttribute("style"),
      }));
      return { screen, page, faces, options, prose: document.querySelector("#prose")?.textContent };
    });

  /** Waits for the console's first screen, and presses nothing. */
  async open(url: string): Promise<void> {
    await this.browser.goto(url);
    await soon(async () => (await this.mirror()).screen).not.toBe("");
  }

  /** Goes past the logo and any question, taking the first answer to each. */
  async begin(): Promise<void> {
    await soon(async () => {
      const { screen } = await this.mirror();
      if (!/^(page|special|)$/.test(screen)) await this.browser.press(screen === "logo" ? "3" : "1");
      return screen;
    }).toMatch(/^(page|special)$/);
  }

  async press(key: string): Promise<void> {
    await sleep(LOOK_MS);
    await this.browser.press(key);
  }

  async choose(index: number): Promise<void> {
    await this.#actUntil(({ options }) => options[index]?.isPainted);
    await this.browser.press(String((index % 3) + 1));
  }

  /** Takes a row of a list by its label, on whichever screenful it is. */
  async row(label: string, among = "#options button"): Promise<void> {
    await sleep(LOOK_MS);
    const take = (label: string, among: string): boolean => {
      const row = [...document.querySelectorAll<HTMLElement>(among)].find(({ textContent }) => textContent === label);
      row?.click();
      return row !== undefined;
    };
    await soon(() => this.browser.evaluate(take, label, among), label).toBe(true);
  }

  async follow(route: Step[]): Promise<void> {
    for (const { option, after } of route) {
      if (option === null) {
        await this.#actUntil(({ faces }) => faces !== "");
        expect((await this.mirror()).faces).toBe(after.roll?.faces.join(","));
        // A Spindle game tells the result on its next page.
        if ((await this.mirror()).screen === "result") await this.press(" ");
      } else {
        await this.choose(option);
      }
      await this.isOn(after.page);
    }
  }

  async isOn(page?: string): Promise<void> {
    await soon(this.mirror).toMatchObject({ screen: expect.stringMatching(/^(page|special)$/), page });
  }

  /** It ends with a look, so a choice may follow at once. */
  async #actUntil(isDone: (mirror: Awaited<ReturnType<Player["mirror"]>>) => boolean | undefined): Promise<void> {
    for (let presses = 0; presses < 40; presses++) {
      await sleep(LOOK_MS);
      if (isDone(await this.mirror())) return;
      await this.browser.press(" ");
    }
    throw new Error(`Action led nowhere from ${JSON.stringify(await this.mirror())}`);
  }
}
