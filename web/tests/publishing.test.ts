// Nothing private is in anything that is published, from the command line or from the workbench.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { expect, test } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";

import { Bench, file } from "./bench";
import { CREDIT, MARKED, MARKER, placesOf, write } from "./marked-games";
import { Player } from "./player";
import { attempt, exported, routeToAnEnding, run, scratch, serve } from "./program";

test.use({ viewport: { width: 1400, height: 860 } });

const mediaIn = (zip: string): string[] =>
  Object.keys(unzipSync(readFileSync(zip))).filter((name) => /\.(jpg|png|svg|mp3|mp4)$/.test(name));

test("the search finds a marker that is compressed, zipped and then in base64", () => {
  const zip = zipSync({ "a.bin": deflateSync(Buffer.from(`${MARKER}_deep`.repeat(9), "utf16le")) });
  expect(placesOf(MARKER, file("a.html", `"data:;base64,${Buffer.from(zip).toString("base64")}"`))).toContainEqual(
    expect.stringMatching(/^deep/),
  );
});

for (const { format, files, main, credits, media } of MARKED) {
  test(`no output of the commands has a marker from a ${format} game, and each has its credits`, () => {
    const game = write(files());
    expect(placesOf(MARKER, game).length).toBeGreaterThan(15);
    for (const [command, name] of [
      ["pack", "a"],
      ["pack", "a.zip"],
      ["export", "a"],
      ["export", "a.zip"],
      ["export", "a.html"],
    ] as const) {
      const out = scratch(name);
      run(command, join(game, main), "--out", out);
      expect(placesOf(MARKER, out), `${command} to ${name}`).toEqual([]);
      expect(placesOf(CREDIT, out), `${command} to ${name}`).toEqual(credits);
      if (command === "pack" && name === "a.zip") {
        expect(mediaIn(out)).toHaveLength(media + Number(format === "mastron"));
      }
    }
  });

  test(`no download from the workbench has a marker from a ${format} game, and each has its credits`, async ({
    page,
  }) => {
    const workbench = scratch("workbench.html");
    run("export", "--workbench", "--out", workbench);
    await page.goto(pathToFileURL(workbench).href);
    const bench = new Bench(page);
    await bench.drop(write(files()), page.locator("#welcome"));
    await expect(bench.console.main).toHaveAttribute("data-screen", /./);
    for (const what of ["Cartridge", "Web page", "Web page for itch.io"]) {
      const out = await bench.download(what);
      expect(placesOf(MARKER, out), what).toEqual([]);
      expect(placesOf(CREDIT, out), what).toEqual(credits);
      // A browser cannot convert the cartridge's second video.
      if (what === "Cartridge") expect(mediaIn(out)).toHaveLength(media);
    }
  });
}

test("a file that is missing or cannot be cleaned is named", () => {
  const { stderr } = attempt("export", write(MARKED[0]?.files() ?? {}), "--out", scratch("a.html"));
  for (const words of ["images/end.heic is left out", "audio/end.mp3 is left out", 'gone.png" is missing']) {
    expect(stderr).toContain(words);
  }
});

test("eight large pictures make an export of less than 5 MB", () => {
  const game = scratch("game");
  mkdirSync(join(game, "images"), { recursive: true });
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-f",
    "lavfi",
    "-i",
    "mandelbrot=size=1024x1024,noise=alls=12:allf=t",
    "-frames:v",
    "8",
    join(game, "images/p%d.png"),
  ]);
  const page = (number: number) =>
    [`p${number}`, { text: "Look.", choices: [{ target: `p${(number % 8) + 1}` }] }] as const;
  writeFileSync(
    join(game, "game.json"),
    JSON.stringify({ start_page: "p1", pages: Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map(page)) }),
  );
  expect(statSync(join(game, "images/p1.png")).size).toBeGreaterThan(2e6);
  expect(statSync(exported(game, "a.zip")).size).toBeLessThan(5e6);
});

test("The Thaw Bell's zip plays to an end, with its pictures, from a server with itch.io's rule", async ({ page }) => {
  const game = "builtin:the-thaw-bell";
  const site = scratch("site");
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(exported(game, "a.zip"))))) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), bytes);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  const player = await new Player(page, "keys").begin(`${(await serve(site)).url}?seed=3`);
  const coloursAtTheTop = (canvas: HTMLCanvasElement): number => {
    const top = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height / 8);
    const pixels = new Uint32Array(top?.data.buffer ?? new ArrayBuffer(0));
    return new Set(pixels).size;
  };
  const route = routeToAnEnding(game, 3);
  for (const step of route) {
    await player.follow([step]);
    // The painted scenery that stands in for a missing picture has far fewer.
    await expect.poll(() => page.locator("canvas").evaluate(coloursAtTheTop), step.after.page).toBeGreaterThan(1000);
  }
  expect(route.at(-1)?.after.ending).toBe(true);
});
