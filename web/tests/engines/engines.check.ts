// What differs from one engine to the next. Nothing here is a stand-in: the page is only watched.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, test as base } from "@playwright/test";

import { exported, ROOT, routeToAnEnding, scratch, serve, starter } from "../program";
import { Browser, type Engine } from "./browser";
import { Player, soon } from "./player";

const test = base.extend<{ player: Player }, { engine: Browser }>({
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    ({}, use, { project }) => Browser.lend(project.name as Engine, use),
    { scope: "worker" },
  ],
  player: async ({ engine }, use) => {
    await use(new Player(engine));
    await engine.goto("about:blank");
  },
});

/** Each has an origin, and so saves, of its own. */
const hosted = async (game: string): Promise<string> => `${(await serve(exported(game, "site"))).url}?seed=5`;

/** A game that starts on a page with this text, and has no media. */
function gameOf(text: string, page_type = "normal"): string {
  const game = scratch("game.json");
  const pages = { start: { text, page_type, choices: [{ text: "On", target: "end" }] }, end: { text: "Over." } };
  writeFileSync(game, JSON.stringify({ title: "Trial", language: "en", start_page: "start", pages }));
  return game;
}

/** The highest level, from 0 to 1, that comes out of the speaker in a quarter of a second. */
async function loudness(): Promise<number> {
  const recorder = spawn("parec", ["--format=s16le", "--rate=16000", "--channels=1", "--latency-msec=50"]);
  let bytes = Buffer.alloc(0);
  for await (const chunk of recorder.stdout) {
    bytes = Buffer.concat([bytes, chunk as Buffer]);
    if (bytes.length >= 8000) break;
  }
  recorder.kill();
  return Math.max(...Array.from({ length: 4000 }, (_, at) => Math.abs(bytes.readInt16LE(at * 2)))) / 2 ** 15;
}

const isSilent = () => soon(loudness, "the speaker is silent").toBe(0);
const isAudible = () => soon(loudness, "the speaker sounds").toBeGreaterThan(0.02);

/** Notes each sound that the page starts from now on. */
async function watchSounds(browser: Browser) {
  type Watched = typeof window & { sources: AudioBufferSourceNode[] };
  await browser.evaluate(() => {
    const sources: AudioBufferSourceNode[] = [];
    const { start } = Object.getOwnPropertyDescriptors(AudioBufferSourceNode.prototype);
    Object.assign(window, { sources });
    AudioBufferSourceNode.prototype.start = function (...args) {
      start.value?.apply(this, args);
      sources.push(this);
    };
  });
  return () =>
    browser.evaluate(() =>
      (window as Watched).sources.map(({ loop, buffer, context }) => ({
        loop,
        seconds: buffer?.duration,
        isLoud: buffer?.getChannelData(0).some((sample) => sample > 0.02),
        isRunning: context.state === "running" && context.currentTime > 0,
      })),
    );
}

for (const format of ["mastron", "choices", "spindle"]) {
  test(`a ${format} game plays to its end, as replay does`, { tag: "@rules" }, async ({ player }) => {
    const game = starter(format);
    const route = routeToAnEnding(game, 5);
    expect(route.length).toBeGreaterThan(1);
    await player.open(await hosted(game));
    await player.begin();
    await player.follow(route);
  });
}

test("a step is saved, and a reload resumes it", { tag: "@rules" }, async ({ engine, player }) => {
  await player.open(await hosted(starter("mastron")));
  await player.begin();
  await player.isOn("shore");
  await player.choose(0);
  await player.isOn("net_loft");
  await engine.reload();
  await player.begin();
  await player.isOn("net_loft");
});

test("a recording is heard after the first key", async ({ engine, player }) => {
  const file = join(ROOT, "games/the-thaw-bell/audio/prologue_midwinter_may.mp3");
  const seconds = Number(
    execFileSync("ffprobe", ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", file]),
  );
  await player.open(await hosted("builtin:the-thaw-bell"));
  const sounds = await watchSounds(engine);
  await isSilent();
  await player.press("3");
  await player.begin();
  await soon(sounds).toContainEqual({
    loop: false,
    seconds: expect.closeTo(seconds, 0),
    isLoud: true,
    isRunning: true,
  });
  await isAudible();
});

test("the console's own loop is heard after the first click, in a game of text alone", async ({ engine, player }) => {
  await player.open(await hosted(gameOf("A fire burns.", "sanctuary")));
  const sounds = await watchSounds(engine);
  await player.isOn("start");
  await isSilent();
  await engine.click();
  await soon(sounds).toEqual([expect.objectContaining({ loop: true, isLoud: true, isRunning: true })]);
  await isAudible();
});

for (const name of ["start.mp4", "start.webm"]) {
  test(`the video ${name} plays on the canvas`, async ({ engine, player }) => {
    const game = gameOf("Look.");
    const folder = join(dirname(game), "images/animations");
    const clip =
      "color=red:s=64x64:r=10:d=3,drawbox=c=lime:t=fill:enable='gte(t,1)',drawbox=c=blue:t=fill:enable='gte(t,2)'";
    mkdirSync(folder, { recursive: true });
    execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", clip, join(folder, name)]);
    // Which of red, green and blue are strong near the top of the screen.
    const colour = () =>
      engine.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const pixel = canvas?.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 8, 1, 1).data ?? [];
        return [...pixel.slice(0, 3)].map((level) => Number(level > 200)).join("");
      });
    await player.open(await hosted(game));
    await player.begin();
    for (const wanted of ["100", "010", "001"]) await soon(colour).toBe(wanted);
  });
}

test("a voice on the device reads a page aloud", async ({ engine, player }) => {
  const text = "The herring boats are due home on this tide.";
  await player.open(await hosted(gameOf(text)));
  await engine.evaluate(() => {
    // WebKit forgets what is set on `speechSynthesis` itself.
    const { speak } = Object.getOwnPropertyDescriptors(SpeechSynthesis.prototype);
    SpeechSynthesis.prototype.speak = function (words) {
      for (const type of ["start", "end", "error"]) {
        words.addEventListener(type, () => {
          document.body.dataset.said = `${document.body.dataset.said ?? ""}${type}: ${words.text}\n`;
        });
      }
      speak.value?.call(this, words);
    };
  });
  const said = () => engine.evaluate(() => document.body.dataset.said ?? "");
  await player.begin();
  // Rows are taken by script, which does not count as the first click.
  await engine.click();
  await player.row("Menu", "#menu");
  await player.row("Settings");
  await player.row("Read aloud");
  // Menu leads back, a screen at a time.
  await player.row("Menu", "#menu");
  await player.row("Menu", "#menu");
  await player.isOn("start");
  await soon(said).toContain(`start: ${text}`);
  await isAudible();
  await soon(said).toContain(`end: ${text}`);
});
