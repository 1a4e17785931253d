// An answer is shown before it is taken. `crates/story/tests/story/answers.rs` has the ways in which answers are
// written.

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";

import { answer, Bench, encoded, fenced, file, picture, serveTheWorkbench } from "./bench";

test.use({ viewport: { width: 1400, height: 860 }, permissions: ["clipboard-read", "clipboard-write"] });

interface Game {
  title: string;
  pages: Record<string, { text: string }>;
}

let url: string;
test.beforeAll(async () => {
  url = await serveTheWorkbench();
});

const gameIn = (files: Record<string, string>): Game =>
  JSON.parse(Buffer.from(files["game.json"] ?? "", "latin1").toString()) as Game;

async function withTheFerry(page: Page): Promise<{ bench: Bench; before: Record<string, string> }> {
  const bench = await new Bench(page).begin(url, answer());
  await bench.says("The game is ready");
  await bench.after(
    () => bench.drop([picture("soaked.png"), encoded("soaked.wav", "sine=duration=1")], page.locator("header")),
    "soaked",
  );
  return { bench, before: await bench.files() };
}

test("a follow-up with the title and some pages is shown by name, removes nothing, and can be undone after anything else", async ({
  page,
}) => {
  const { bench, before } = await withTheFerry(page);
  const { title, pages } = gameIn(before);
  const followUp = fenced({
    title,
    start_page: "jetty",
    pages: { home: { text: "Tea. [ENDING: Tea]" }, attic: { text: "Dust." } },
  });
  await bench.offer(followUp);
  await expect(bench.review).toContainText(/1 page changed\s*home.*1 page added\s*attic/s);
  await expect(bench.review.locator("ins").first()).toContainText("Tea");
  await expect(bench.review.locator("del").first()).toBeVisible();
  expect((await new AxeBuilder({ page }).include("#review").analyze()).violations).toEqual([]);
  await bench.press("Cancel", bench.review);
  expect(await bench.files()).toEqual(before);

  await bench.paste(followUp);
  expect(Object.keys(gameIn(await bench.files()).pages)).toEqual([...Object.keys(pages), "attic"]);
  await bench.offer(followUp);
  await expect(bench.review).toContainText("changes nothing");
  await bench.press("Close", bench.review);
  await bench.press("Copy as a request for the chat");
  await bench.reload();
  await bench.after(() => bench.press("Undo"), "Undone: Took an answer: 1 page changed, 1 page added");
  expect(await bench.files()).toEqual(before);
});

test("a renamed page keeps its picture and its recording, and the old one goes only with a yes", async ({ page }) => {
  const { bench, before } = await withTheFerry(page);
  const renamed = answer().replaceAll('"soaked"', '"reeds"');
  await bench.paste(renamed);
  expect(Object.keys(gameIn(await bench.files()).pages)).toEqual(expect.arrayContaining(["soaked", "reeds"]));
  await bench.after(() => bench.press("Undo"), "Undone");

  await bench.offer(renamed);
  await expect(bench.review).toContainText("soaked → reeds");
  await bench.review.getByRole("checkbox", { name: "Remove this page" }).check();
  await bench.after(() => bench.review.getByRole("button", { name: "Take this answer" }).dblclick(), "1 page removed");
  const after = await bench.files();
  expect(Object.keys(after).join() + Object.keys(gameIn(after).pages).join()).not.toContain("soaked");
  expect([after["images/reeds.png"], after["audio/reeds.wav"]]).toEqual([
    before["images/soaked.png"],
    before["audio/soaked.wav"],
  ]);
  await bench.says("The game is ready");
});

test("another game becomes a draft of its own", async ({ page }) => {
  const { bench, before } = await withTheFerry(page);
  await bench.drop(
    file("answer.txt", fenced({ title: "Moon Cheese", start_page: "moon", pages: { moon: { text: "Cheese." } } })),
    page.locator("header"),
  );
  await bench.press("Start a new draft");
  await bench.console.isOn("moon");
  expect(Object.keys(await bench.files())).toEqual(["about-this-draft.txt", "game.json"]);
  await bench.press("Drafts");
  await bench.press("Open", page.locator("#drafts li", { hasText: "The Last Ferry" }));
  await bench.console.isOn("jetty");
  expect(await bench.files()).toEqual(before);
});

for (const [format, cutAt, missing] of [
  ["mastron", "The river spits", "soaked"],
  ["choices", '"text"', ""],
  ["spindle", "### content/storylets/mend.md", "mend.md"],
] as const) {
  test(`a cut-off ${format} answer is called so, replaces nothing with a stump, and offers the request for the rest`, async ({
    page,
  }) => {
    const whole = answer(format);
    const bench = await new Bench(page).begin(url, whole);
    await bench.says("The game is ready");
    const before = await bench.files();
    await bench.offer(whole.slice(0, whole.lastIndexOf(cutAt, whole.lastIndexOf("```")) + 60));
    await expect(bench.review).toContainText("This answer is cut off");
    await bench.press("Copy the request for the rest");
    await expect.poll(() => bench.clipboard()).toMatch(new RegExp(`cut off.*${missing}`, "s"));
    await page.keyboard.press("Escape");
    expect(await bench.files()).toEqual(before);
  });
}

test("a first answer that is cut off is completed by the second", async ({ page }) => {
  const whole = answer();
  const cut = whole.indexOf('    "home": {');
  const bench = await new Bench(page).begin(url, whole.slice(0, cut + 40));
  await expect(bench.review).toContainText("This answer is cut off");
  await bench.after(() => bench.press("Start a new draft"), "still missing");
  await bench.press("Copy the request for the rest");
  await expect.poll(() => bench.clipboard()).toContain('"home"');
  await bench.paste(`Here is the rest.\n\`\`\`json\n{"pages": {\n${whole.slice(cut)}`);
  await bench.says("The game is ready");
});
