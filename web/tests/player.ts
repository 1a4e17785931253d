// Plays a page as a person would, by touch or by keys, and reads it as a screen reader would.

import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

import type { Step } from "./program";

/** The console ignores a choice for a quarter of a second after each new screen. */
const LOOK_MS = 270;

export class Player {
  readonly main: Locator;
  readonly prose: Locator;
  readonly notice: Locator;

  constructor(
    readonly page: Page,
    readonly by: "touch" | "keys" = "touch",
    readonly frame: Page | FrameLocator = page,
  ) {
    this.main = frame.locator("main");
    this.prose = frame.locator("#prose");
    this.notice = frame.locator("#notice");
  }

  /** Goes past the logo and any question, taking the first answer to each. */
  async begin(url?: string): Promise<this> {
    if (url) await this.page.goto(url);
    await expect(this.main).toHaveAttribute("data-screen", /./);
    await this.main.focus();
    await expect(async () => {
      const screen = await this.main.getAttribute("data-screen");
      if (screen === "logo") {
        await this.main.dispatchEvent("keydown", { code: "Digit3" });
        await this.main.dispatchEvent("keyup", { code: "Digit3" });
      } else if (screen !== "page" && screen !== "special") {
        await this.page.keyboard.press(screen === "library" ? "Digit2" : "Digit1");
      }
      expect(screen).toMatch(/^(page|special)$/);
    }).toPass({ intervals: [100], timeout: 20_000 });
    return this;
  }

  /** Takes as long over a new screen as the quickest reader would. */
  async look(): Promise<void> {
    await this.page.waitForTimeout(LOOK_MS);
  }

  async action(): Promise<void> {
    await this.look();
    if (this.by === "keys") return this.page.keyboard.press("Space");
    const { width = 0, height = 0 } = (await this.main.boundingBox()) ?? {};
    await this.main.tap({ position: { x: width / 2, y: height - 12 } });
  }

  async choose(index: number): Promise<void> {
    const option = this.frame.locator("#options button").nth(index);
    // An option has a place only while it is painted.
    for (let presses = 0; presses < 40 && !(await option.getAttribute("style")); presses++) await this.action();
    await this.look();
    if (this.by === "keys") await this.page.keyboard.press(`Digit${(index % 3) + 1}`);
    else await option.tap();
  }

  /** Takes a row of a list by its label, on whichever screenful it is. */
  async row(label: string): Promise<void> {
    await this.look();
    await this.frame.locator("#options").getByRole("button", { name: label, exact: true }).press("Enter");
  }

  async menu(...rows: string[]): Promise<void> {
    await this.frame.getByRole("button", { name: "Menu", exact: true }).press("Enter");
    for (const label of rows) await this.row(label);
  }

  /** Types the answer to the sum at the gate for grown-ups, or else their code. */
  async passTheGate(code?: string): Promise<void> {
    await expect(this.main).toHaveAttribute("data-screen", "gate");
    const factors = (await this.prose.textContent())?.match(/\d+/g) ?? [];
    const answer = code ?? String(Number(factors[0]) * Number(factors[1]));
    if (await this.frame.locator("#field").isVisible()) return this.page.keyboard.type(answer);
    for (const digit of answer) await this.row(digit);
  }

  async follow(route: Step[]): Promise<void> {
    for (const { option, after } of route) {
      if (option === null) {
        for (let presses = 0; presses < 40 && !(await this.main.getAttribute("data-faces")); presses++) {
          await this.action();
        }
        await expect(this.main).toHaveAttribute("data-faces", after.roll?.faces.join(",") ?? "none");
        // A Spindle game tells the result on its next page.
        if ((await this.main.getAttribute("data-screen")) === "result") await this.action();
      } else {
        await this.choose(option);
      }
      await this.isOn(after.page);
    }
  }

  async isOn(page?: string): Promise<void> {
    await expect(this.main).toHaveAttribute("data-screen", /^(page|special)$/);
    await expect(this.main).toHaveAttribute("data-page", page ?? "");
  }
}
