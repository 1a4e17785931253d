import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, type Page, test } from "@playwright/test";

import { Player } from "./player";
import { onDisk, scratch } from "./program";

/** The levels of red, green and blue near the top of the screen. */
const levelsOf = (page: Page): Promise<number[]> =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixel = canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 8, 1, 1).data ?? [];
    return [...pixel.slice(0, 3)];
  });

/** Which of those are strong, as in "100" for red. */
const colourOf = async (page: Page): Promise<string> =>
  (await levelsOf(page)).map((level) => Number(level > 200)).join("");

test("a picture, an SVG and a video's last frame show, and a broken picture costs only itself", async ({ page }) => {
  const game = scratch("game.json");
  const ids = ["photo", "broken", "drawing", "film"];
  const pages = Object.fromEntries(
    ids.map((id, at) => [id, { text: "Look.", choices: [{ text: "On", target: ids[at + 1] ?? id }] }]),
  );
  writeFileSync(game, JSON.stringify({ title: "Pictures", start_page: "photo", pages }));
  const inImages = (name: string): string => join(dirname(game), "images", name);
  const encode = (source: string, ...output: string[]): unknown =>
    execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", source, ...output]);
  mkdirSync(inImages("animations"), { recursive: true });
  encode("color=red:s=64x64", "-frames:v", "1", inImages("photo.jpg"));
  writeFileSync(inImages("broken.png"), "no picture");
  writeFileSync(
    inImages("drawing.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="lime"/></svg>',
  );
  encode("color=red:s=64x64:r=10:d=1,drawbox=c=blue:t=fill:enable='gte(n,9)'", inImages("animations/film.webm"));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const player = await new Player(page).begin(onDisk(game));
  for (const [at, colour] of ["100", "000", "010", "001"].entries()) {
    await player.isOn(ids[at]);
    await expect.poll(() => colourOf(page)).toBe(colour);
    if (at < 3) await player.choose(0);
  }
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a page turn ${reducedMotion === "reduce" ? "is one step with less motion" : "fades by degrees"}`, async ({
    page,
  }) => {
    const game = scratch("game.json");
    const pages = {
      red: { text: "Red.", choices: [{ text: "On", target: "blue" }] },
      blue: { text: "Blue.", choices: [{ text: "Back", target: "red" }] },
    };
    writeFileSync(game, JSON.stringify({ title: "Fade", start_page: "red", pages }));
    mkdirSync(join(dirname(game), "images"));
    for (const colour of Object.keys(pages)) {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="${colour}"/></svg>`;
      writeFileSync(join(dirname(game), "images", `${colour}.svg`), svg);
    }
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const player = await new Player(page, "keys").begin(onDisk(game));
    await expect.poll(() => colourOf(page)).toBe("100");
    // The way there and back leaves both pictures loaded.
    await player.choose(0);
    await expect.poll(() => colourOf(page)).toBe("001");
    await player.choose(0);
    await expect.poll(() => colourOf(page)).toBe("100");
    await page.clock.pauseAt(Date.now() + 60_000);

    await page.keyboard.press("Digit1");
    const blues = new Set<number>();
    for (let frame = 0; frame < 30; frame++) {
      await page.clock.runFor(16);
      const [red = 0, , blue = 0] = await levelsOf(page);
      expect(Math.abs(red + blue - 255)).toBeLessThan(20);
      blues.add(blue);
    }
    expect([...blues]).toEqual([...blues].sort((a, b) => a - b));
    expect([...blues].at(-1)).toBeGreaterThan(245);
    if (reducedMotion === "reduce") expect(blues.size).toBe(1);
    else expect(blues.size).toBeGreaterThan(4);
  });
}
