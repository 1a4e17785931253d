import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";

import { attempt, exported, run, scratch, starter } from "./program";

function cartridge(text: string, target = "end"): string {
  const game = scratch("game.json");
  const pages = { start: { text, choices: [{ text: "On", target }] }, end: { text: "Done.", is_ending: true } };
  writeFileSync(game, JSON.stringify({ title: "Small", start_page: "start", pages }));
  return game;
}

const pageOf = (game: string): string => readFileSync(join(exported(game, "site"), "index.html"), "utf8");

test("it carries only the typefaces, sounds and programs that the game needs, with their licences", () => {
  const plain = pageOf(cartridge("Plain words."));
  for (const absent of ["DejaVuSans", "NotoEmoji", "Orbitron", '"combat":', '"dragon":']) {
    expect(plain).not.toContain(absent);
  }
  for (const present of [
    "Spectral_700Bold",
    "The Spectral Project Authors",
    "Braille Institute",
    '"elementEngine":null',
  ]) {
    expect(plain).toContain(present);
  }
  const wide = pageOf(cartridge("Καλημέρα 🐉"));
  for (const present of ["DejaVuSans", "Bitstream", "NotoEmoji"]) expect(wide).toContain(present);
});

test("a zip has the page at its top, the cover for a link preview, and none of the author's other files", () => {
  const game = cartridge("Words.");
  const out = scratch("game.zip");
  writeFileSync(join(dirname(game), "notes.txt"), "private");
  run("export", game, "--out", out, "--url", "https://example.org/small");
  const files = unzipSync(readFileSync(out));
  const page = new TextDecoder().decode(files["index.html"]);
  const cover = /og:image" content="https:\/\/example.org\/small\/(.*?)"/.exec(page)?.[1];
  expect(Object.keys(files)).toEqual(expect.arrayContaining([cover, "app.webmanifest", "offline.js"]));
  expect(Object.keys(unzipSync(files[/"story":"(.*?)"/.exec(page)?.[1] ?? ""] ?? new Uint8Array()))).toEqual([
    "game.json",
  ]);
});

test("it refuses a game that will not load, and warns of one with errors", () => {
  const broken = scratch("game.json");
  const out = scratch("game.html");
  writeFileSync(broken, '{"pages": ');
  expect(attempt("export", broken, "--out", out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("game.json"),
  });
  expect(existsSync(out)).toBe(false);
  expect(attempt("export", cartridge("Words.", "nowhere"), "--out", out)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("dm-console check"),
  });
});

test("it leaves out, and names, a picture that is too large for a console", () => {
  const game = cartridge("Words.");
  const out = scratch("game.html");
  const picture = join(dirname(game), "images/start.png");
  mkdirSync(dirname(picture));
  writeFileSync(picture, "");
  truncateSync(picture, 129 << 20);
  expect(attempt("export", game, "--out", out)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/start.png.*128 MiB/),
  });
  expect(statSync(out).size).toBeLessThan(10 << 20);
});

test("it warns of a sound that cannot be converted", () => {
  const game = cartridge("Words.");
  mkdirSync(join(dirname(game), "audio"));
  writeFileSync(join(dirname(game), "audio/start.aiff"), "FORM\0\0\0\x04AIFF");
  expect(attempt("export", game, "--out", scratch("game.html"))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("start.aiff"),
  });
});

test("it writes over an earlier export, and over nothing else", () => {
  const game = starter("mastron");
  for (const [name, inside] of [
    ["a.html", ""],
    ["a.zip", ""],
    ["site", "index.html"],
    ["site", "offline.js"],
  ] as const) {
    const out = scratch(name);
    mkdirSync(dirname(join(out, inside)), { recursive: true });
    writeFileSync(join(out, inside), "mine");
    expect(attempt("export", game, "--out", out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not from an export"),
    });
    expect(readFileSync(join(out, inside), "utf8")).toBe("mine");
  }
  for (const name of ["a.html", "a.zip"]) run("export", game, "--out", exported(game, name));
  const site = exported(cartridge("One."), "site");
  writeFileSync(join(site, "files/mine.txt"), "mine");
  const before = readdirSync(join(site, "files"));
  run("export", cartridge("Two."), "--out", site);
  expect(readdirSync(join(site, "files")).length).toBe(before.length);
  expect(readdirSync(join(site, "files"))).toContain("mine.txt");
});

test("a name that ends in .htm is a file, and a game and the console replace one another in a folder", () => {
  const game = cartridge("Words.");
  expect(statSync(exported(game, "a.HTM")).isFile()).toBe(true);
  const site = exported(game, "site");
  const alone = readdirSync(site, { recursive: true }).sort();
  run("export", "--console", "--out", site, "--states", "2000");
  expect(readdirSync(site)).toContain("workbench.html");
  run("export", game, "--out", site);
  expect(readdirSync(site, { recursive: true }).sort()).toEqual(alone);
});

test("a game in UTF-16 is published in UTF-8, which is all that the player of one format reads", () => {
  for (const format of ["mastron", "choices", "spindle"]) {
    const game = starter(format);
    const texts = readdirSync(game, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.(json|md|toml)$/.test(name),
    );
    mkdirSync(join(game, "content/components"), { recursive: true });
    writeFileSync(join(game, "content/components/toy.js"), "export default () => {};");
    for (const file of [...texts, "content/components/toy.js"].map((name) => join(game, name))) {
      writeFileSync(file, `\ufeff${readFileSync(file, "utf8")}`, "utf16le");
    }
    const site = exported(game, "site");
    const story = /"story":"(.*?)"/.exec(readFileSync(join(site, "index.html"), "utf8"))?.[1] ?? "";
    const files = Object.values(unzipSync(readFileSync(join(site, story))));
    expect(files.length).toBeGreaterThan(0);
    for (const bytes of files) expect(bytes[0]).toBeLessThan(0x80);
  }
});
