import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, type Page, test } from "@playwright/test";

import { Player } from "./player";
import { onDisk, scratch } from "./program";

/** Which of red, green and blue are strong near the top of the screen, as in "100" for red. */
const colourOf = (page: Page): Promise<string> =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixel = canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 8, 1, 1).data ?? [];
    return Array.from(pixel.slice(0, 3), (level) => Number(level > 200)).join("");
  });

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
