import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";

import { answer, Bench, encoded, file, picture } from "./bench";
import { Player } from "./player";
import { run, scratch, serve, starter } from "./program";

test.use({ viewport: { width: 1400, height: 860 }, permissions: ["clipboard-read", "clipboard-write"] });

let site: string;
let url: string;
test.beforeAll(async () => {
  const folder = scratch("site");
  run("export", "--console", "--out", folder, "--states", "2000");
  site = (await serve(folder)).url;
  url = `${site}workbench.html`;
});

test("a broken chat answer becomes a zip that plays and passes a strict check, and nothing is uploaded", async ({
  page,
}) => {
  const sent: string[] = [];
  page.on("request", (request) => {
    const isLocal = /^(blob:|data:|http:\/\/127)/.test(request.url());
    if (request.method() !== "GET" || !isLocal) sent.push(request.url());
  });
  const whole = answer();
  const cut = whole.indexOf('    "home": {');
  const broken = whole
    .slice(0, cut + 40)
    .replaceAll('\\"', '"')
    .replace('"success_page": "bank"', '"success_page": "bnak"');
  const bench = new Bench(page);
  await page.goto(url);
  await bench.drop(file("game.json", broken.slice(broken.indexOf("```json\n") + 8)), page.locator("#welcome > h2"));
  await bench.says("does not start yet");
  await expect(bench.findings).toContainText([
    /quotes inside this text.*\\"Last crossing,\\"/s,
    /cut off after the page "bank", and still lacks "home"/,
  ]);
  await expect(page.locator(".cm-lintRange-error").first()).toBeVisible();

  await bench.press("Mend it", bench.findings.first());
  await expect(bench.findings).toHaveCount(1);
  await bench.press("Copy as a request for the chat");
  await expect.poll(() => bench.clipboard()).toMatch(/Write the missing pages.*"home".*only the pages/s);
  expect(await bench.clipboard()).not.toContain("Mended");
  await bench.paste(`Here is the rest.\n\`\`\`json\n{"pages": {\n${whole.slice(cut)}`);
  await bench.says("would meet something broken");

  const typo = bench.findings.filter({ hasText: '"bnak"' });
  await bench.press("See it", typo);
  await bench.console.isOn("soaked");
  await bench.press("Mend it", typo);
  await bench.says("The game is ready");

  await bench.reload();
  await bench.says("The game is ready");
  await bench.drop(
    encoded("IMG 0042.png", "color=red:size=1600x1400", "-frames:v", "1"),
    bench.text.getByText("Fog hides the far bank"),
  );
  await expect(page.locator("#said")).toContainText("images/jetty.png");
  await bench.console.isOn("jetty");
  const pixel = (canvas: HTMLCanvasElement): number =>
    canvas.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 6, 1, 1).data[0] ?? 0;
  await expect.poll(() => bench.console.frame.locator("canvas").evaluate(pixel)).toBeGreaterThan(240);
  await bench.tab("Pictures and sounds");
  await bench.drop(encoded("take 2.wav", "sine=duration=1"), page.locator("[data-purpose=effect]"));
  await expect(page.locator("#said")).toContainText("audio/jetty_sfx.wav");

  await bench.reload();
  await bench.says("The game is ready");
  const zip = await bench.download("Cartridge");
  const files = unzipSync(readFileSync(zip));
  expect(Object.keys(files)).toEqual(["audio/jetty_sfx.mp3", "game.json", "images/jetty.jpg"]);
  expect(JSON.parse(new TextDecoder().decode(files["game.json"]))).toMatchObject({ title: "The Last Ferry" });
  expect(run("check", zip, "--strict", "--all")).not.toContain("MEDIA_");
  const lines = run("replay", zip, "--rolls", "20", "pick:1", "roll", "pick:1")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as object);
  expect([lines[0], lines[3]]).toMatchObject([
    { sounds: [{ file: "audio/jetty_sfx.mp3" }] },
    { page: "home", ending: true },
  ]);
  expect(sent).toEqual([]);
});

test("the console follows the cursor and the typing, and the map and the odds lead to pages", async ({ page }) => {
  await page.goto(site);
  await page.getByRole("button", { name: "Write a game" }).tap();
  const bench = new Bench(page);
  await expect(page.locator("#welcome > h2")).toBeVisible();
  await expect(page.locator("#bench")).toBeHidden();
  await page.getByLabel("Say what your game is about").fill("A shy dragon.");
  await bench.press("Copy the prompt");
  await expect.poll(() => bench.clipboard()).toBe(run("prompt", "A shy dragon.").trimEnd());
  await page.reload();
  await expect(page.getByLabel("Say what your game is about")).toHaveValue("A shy dragon.");

  await bench.begin(url, answer());
  await bench.console.isOn("jetty");
  await bench.text.getByText("The river spits").click();
  await bench.console.isOn("soaked");
  await page.keyboard.type("<u>wet</u>");
  await expect(bench.console.prose).toContainText("<u>wet</u>");
  await bench.tab("Odds");
  await expect(page.locator("#odds")).toContainText("Difficulty: gentle");
  await bench.tab("Map");
  await page.locator("#map a", { hasText: "bank" }).click();
  await bench.console.isOn("bank");
  await bench.console.choose(0);
  await expect(page.locator("#shown")).toHaveText("home");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await bench.tab("Findings");
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);
});

for (const [format, first, path] of [
  ["choices", "landing", "the-attic.png"],
  ["spindle", "mill", "static/images/mill.png"],
] as const) {
  test(`a ${format} answer is checked, is exported with no picture, takes one, and is packed`, async ({ page }) => {
    const bench = await new Bench(page).begin(url, answer(format));
    await bench.says("The game is ready");
    await bench.console.isOn(first);
    expect(Object.keys(unzipSync(readFileSync(await bench.download("Web page for itch.io"))))).toContain("index.html");
    await bench.drop(encoded("a.png", "testsrc", "-frames:v", "1"), page.locator("#verdict"));
    await expect(page.locator("#said")).toContainText(path);
    const zip = await bench.download("Cartridge");
    expect(run("check", zip, "--strict", "--all")).not.toContain("MEDIA_");
    expect(Object.keys(unzipSync(readFileSync(zip))).join()).toContain(path.replace(".png", ""));
  });
}

test("one file on a disk opens a folder and a zip, keeps its draft from a wrong drop, and exports a page that plays", async ({
  page,
}) => {
  const workbench = scratch("workbench.html");
  run("export", "--workbench", "--out", workbench);
  const bench = new Bench(page);
  await page.goto(pathToFileURL(workbench).href);
  await bench.drop(starter("spindle"), page.locator("#welcome > h2"));
  await bench.console.isOn("beach");
  const draft = await bench.download("Draft");
  const exported = await bench.download("Web page");

  await bench.drop(file("cut.zip", readFileSync(draft).subarray(0, -30)), page.locator("header"));
  await expect(page.locator("#said")).toContainText("cut off");
  await bench.press("New game");
  await bench.press("Open");
  await bench.says("The game is ready");
  await bench.press("New game");
  await bench.drop(draft, page.locator("#welcome > h2"));
  await bench.says("The game is ready");

  const player = await new Player(page).begin(pathToFileURL(exported).href);
  await expect(player.prose).toContainText("The tide is out");
});

test("a damaged picture is named, and a second tab follows the first", async ({ page, context }) => {
  const bench = await new Bench(page).begin(url, answer());
  await bench.console.isOn("jetty");
  const other = new Bench(await context.newPage());
  await other.page.goto(url);
  await other.says("The game is ready");
  await page.bringToFront();
  await bench.drop(file("a.png", "not a picture"), page.locator("#verdict"));
  for (const { findings } of [bench, other]) await expect(findings).toContainText(["images/jetty.png cannot be used"]);
});

test("a broken sound is never called ready", async ({ page }) => {
  const bench = await new Bench(page).begin(url, answer());
  await bench.says("The game is ready");
  const verdicts = await page.locator("#verdict").evaluateHandle((verdict) => {
    const all: string[] = [];
    new MutationObserver(() => all.push(verdict.textContent)).observe(verdict, { childList: true });
    return all;
  });
  await bench.drop(file("a.mp3", "ID3 and then nothing that is a sound"), page.locator("#verdict"));
  await expect(bench.findings).toContainText(["audio/jetty.mp3 cannot be used"]);
  expect((await verdicts.jsonValue()).join()).not.toContain("ready");
});

test("each dropped file goes to a page or is refused by name, and Remove leaves nothing behind", async ({ page }) => {
  const bench = new Bench(page);
  const on = page.locator("header, #welcome > h2").first();
  const drop = (paths: string | string[], words: string | RegExp): Promise<void> =>
    bench.after(() => bench.drop(paths, on), words);
  await page.goto(url);
  await drop(picture("a.png"), "open a game first");
  await bench.pasteTheFirst(answer());
  await bench.console.isOn("jetty");
  const before = await bench.files();

  const sound = (name: string): string => encoded(name, "sine=duration=1");
  await drop(file("plan.pdf", "%PDF-1.4"), "plan.pdf is not a game");
  await drop(encoded("film.mp4", "testsrc=duration=1"), "video of the page “jetty”");
  await drop(
    [picture("IMG 1.png"), sound("Recording.wav")],
    /images.jetty.png.*audio.jetty.wav|audio.jetty.wav.*images.jetty.png/,
  );
  await drop(picture("IMG 2.jpg"), "images/jetty.jpg");
  await bench.tab("Pictures and sounds");
  for (const purpose of ["picture", "narration", "video"]) {
    await bench.after(() => bench.press("Remove", page.locator(`[data-purpose=${purpose}]`)), "Removed");
  }
  expect(await bench.files()).toEqual(before);

  await drop(
    [picture("Bank.png"), sound("bank_sfx.wav"), picture("x.png"), picture("y.png")],
    /images.bank.png.*audio.bank_sfx.wav.*one at a time: x.png, y.png/,
  );
  await bench.after(() => bench.press("Undo"), "Undone");
  expect(await bench.files()).toEqual(before);
});

test("a page's sound plays when the author asks for the page, and not at each key", async ({ page }) => {
  await page.addInitScript(() => {
    const { value: start } = Object.getOwnPropertyDescriptor(AudioBufferSourceNode.prototype, "start") as {
      value: () => void;
    };
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      const { body } = parent.document;
      if (this.context.state === "running" && Math.round(this.buffer?.duration ?? 0) === 7) {
        body.dataset.heard = String(Number(body.dataset.heard ?? 0) + 1);
      }
      start.call(this);
    };
  });
  const bench = await new Bench(page).begin(url, answer());
  await bench.console.isOn("jetty");
  await bench.after(
    () => bench.drop([encoded("soaked.wav", "sine=duration=7"), picture("soaked.png")], page.locator("header")),
    "soaked",
  );
  await bench.says("The game is ready");
  await bench.reload();
  await bench.console.isOn("jetty");
  await bench.text.getByText("The river spits").click();
  await expect(page.locator("body")).toHaveAttribute("data-heard", "1");
  await page.keyboard.type("brr");
  await expect(bench.console.prose).toContainText("brr");
  await bench.text.getByText("Fog hides the far bank").click();
  await bench.console.isOn("jetty");
  await expect(page.locator("body")).toHaveAttribute("data-heard", "1");
});
