// Nothing that an author has made is lost: not to an answer, a reload, another tab, a full disk or an upgrade.

import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { zipSync } from "fflate";

import { answer, Bench, fenced, file, picture, serveTheWorkbench } from "./bench";
import { MARKED, write } from "./marked-games";

test.use({ viewport: { width: 1400, height: 860 } });

let url: string;
test.beforeAll(async () => {
  url = await serveTheWorkbench();
});

const rewrite = (text: string): string => fenced({ pages: { home: { text: `${text} [ENDING: Home]` } } });
const stateOf = async (bench: Bench): Promise<string> => JSON.stringify(await bench.files());

async function withTheFerry(page: Page): Promise<Bench> {
  const bench = await new Bench(page).begin(url, answer());
  await bench.says("The game is ready");
  return bench;
}

async function another(page: Page): Promise<Bench> {
  const bench = new Bench(await page.context().newPage());
  await bench.page.goto(url);
  await expect(bench.text).toBeVisible();
  return bench;
}

async function type(bench: Bench, words: string): Promise<void> {
  await bench.text.press("Control+Home");
  await bench.page.keyboard.press("Control+f");
  await bench.page.keyboard.type('"text": "');
  for (const key of ["Enter", "Escape", "ArrowRight"]) await bench.page.keyboard.press(key);
  await bench.page.keyboard.type(words);
}

/** Restores each version of each draft in turn. */
async function everyVersion(bench: Bench): Promise<Set<string>> {
  const { page } = bench;
  const states = new Set<string>();
  const drafts = page.locator("#drafts .shelf > ul > li");
  await bench.press("Drafts");
  await expect(drafts.first()).toBeVisible();
  const count = await drafts.count();
  for (let visited = 0; visited < count; visited++) {
    // A restored draft goes to the top, so the last is always one that has not been visited.
    const open = drafts.last().getByRole("button", { name: "Open" });
    if ((await open.count()) > 0) await open.click();
    else await page.keyboard.press("Escape");
    await expect(page.locator("#drafts")).toBeHidden();
    await type(bench, "!");
    await bench.press("History");
    const versions = await page.locator("#history li").count();
    await page.keyboard.press("Escape");
    for (let number = 1; number < versions; number++) {
      await bench.press("History");
      await bench.after(
        () => bench.press("Restore", page.locator("#history li", { hasText: `Version ${number},` })),
        `version ${number} again`,
      );
      states.add(await stateOf(bench));
    }
    await bench.isStored();
    await bench.press("Drafts");
    await expect(drafts.first()).toContainText("Open now");
  }
  return states;
}

for (const seed of [1, 2]) {
  test(`after pastes, drops, undos and reloads in two tabs, every version that was seen comes back (seed ${seed})`, async ({
    page,
  }) => {
    test.setTimeout(240_000);
    let state = seed;
    const pick = <Item>(items: Item[]): Item => {
      state = (state * 48_271) % 2_147_483_647;
      return items[Math.floor((state / 7) % items.length)] as Item;
    };
    const benches = [await withTheFerry(page), await another(page)];
    const walk = async (bench: Bench, name: string): Promise<void> => {
      if (await bench.page.getByRole("button", { name, exact: true }).isEnabled()) {
        await bench.after(() => bench.press(name), /done: |another tab/);
      }
    };
    const steps: ((bench: Bench, count: number) => Promise<unknown>)[] = [
      (bench, count) => bench.paste(rewrite(`Take ${count}.`)),
      (bench, count) => bench.paste(fenced({ pages: { [`page${count}`]: { text: "Nowhere." } } })),
      (bench, count) =>
        bench.after(
          () =>
            bench.drop(picture(pick(["a.png", "a.jpg"]), `0x${100_000 + count * 999}`), bench.page.locator("header")),
          "is now",
        ),
      (bench, count) => type(bench, `Word${count} `),
      (bench) => walk(bench, "Undo"),
      (bench) => walk(bench, "Undo"),
      (bench) => walk(bench, "Redo"),
      async (bench) => {
        const before = await stateOf(bench);
        await bench.reload();
        expect(await stateOf(bench)).toBe(before);
      },
    ];
    const opening = (bench: Bench, count: number): Promise<void> => {
      const game = { title: `Game ${count}`, start_page: "home", pages: { home: { text: "Here." } } };
      return bench.after(
        () => bench.drop(file("game.json", JSON.stringify(game, null, 2)), bench.page.locator("header")),
        "under Drafts",
      );
    };
    const seen = new Set([await stateOf(pick(benches))]);
    for (let count = 1; count <= 36; count++) {
      const bench = pick(benches);
      await bench.page.bringToFront();
      const step = count === 26 ? opening : pick(steps);
      await step(bench, count);
      seen.add(await stateOf(bench));
      await bench.isStored();
    }
    for (const bench of benches) await bench.page.close();

    const kept = await everyVersion(await another(page));
    expect(seen.size).toBeGreaterThan(12);
    expect([...seen].filter((version) => !kept.has(version))).toEqual([]);
  });
}

test("Undo and Redo walk the versions, by their keys too, through a reload and past a version that is stored whole", async ({
  page,
}) => {
  const bench = await withTheFerry(page);
  const first = await stateOf(bench);
  await type(bench, "A whole spell of typing. ");
  const typed = await stateOf(bench);
  for (let count = 0; count < 55; count++) {
    await bench.text.focus();
    await page.keyboard.insertText(`Paste number ${count}, which is long. `);
  }
  const last = await stateOf(bench);
  await bench.reload();
  for (let count = 0; count < 55; count++) await page.keyboard.press("Control+z");
  await expect(page.locator("#undo")).toHaveAttribute("title", "Typed in game.json");
  expect(await stateOf(bench)).toBe(typed);
  await bench.after(() => bench.press("Undo"), "Undone: Typed");
  expect(await stateOf(bench)).toBe(first);
  await bench.reload();
  for (let count = 0; count < 56; count++) await page.keyboard.press("Control+Shift+z");
  await expect(page.locator("#redo")).toBeDisabled();
  expect(await stateOf(bench)).toBe(last);
});

test("a tab does not undo the work of another that is open", async ({ page }) => {
  const one = await withTheFerry(page);
  const other = await another(page);
  await one.paste(rewrite("From the first tab."));
  await one.reload();
  const pasted = await stateOf(one);
  await other.after(() => other.press("Undo"), "another tab");
  expect([await stateOf(one), await stateOf(other)]).toEqual([pasted, pasted]);
  await page.close();
  await expect(() => other.after(() => other.press("Undo"), "Undone")).toPass();
});

test("when two tabs change a draft at the same moment, each keeps its work", async ({ page }) => {
  const one = await withTheFerry(page);
  await page
    .context()
    .addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set: () => undefined }));
  const deaf = await another(page);
  await one.paste(rewrite("From the first tab."));
  await one.isStored();
  await deaf.after(() => type(deaf, "From the second tab. "), "a draft of its own");
  const states = [await stateOf(one), await stateOf(deaf)];
  expect(states.map((state) => state.match(/From the \w+ tab/g))).toEqual([
    ["From the first tab"],
    ["From the second tab"],
  ]);
  for (const bench of [one, deaf]) await bench.reload();
  expect([await stateOf(one), await stateOf(deaf)]).toEqual(states);
});

test("a full disk is reported, loses nothing on the page, and is caught up with", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 20e6 });
  const bench = await withTheFerry(page);
  await bench.after(() => bench.drop(file("large.png", new Uint8Array(40e6)), page.locator("header")), "is now");
  await expect(page.getByRole("alert")).toContainText("no room left");
  await bench.paste(rewrite("With no room."));
  await bench.press("New game");
  await bench.press("Open");
  await bench.after(() => bench.press("Undo"), "Undone");
  await bench.after(() => bench.press("Redo"), "Redone");
  await expect(page.locator("#kept")).toContainText("Not saved");

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(page.locator("#kept")).toContainText("Saved", { timeout: 60_000 });
  await bench.reload();
  const files = await bench.files();
  expect([files["images/jetty.png"]?.length, files["game.json"]]).toEqual([
    40e6,
    expect.stringContaining("With no room."),
  ]);
});

test("the draft of format 1 opens with its media and the idea, once", async ({ page }) => {
  const texts = {
    mainFile: "game.json",
    files: {
      "game.json": '{"title": "Old", "start_page": "a", "pages": {"a": {"text": "Kept."}}}',
      "notes.txt": "Mine",
    },
  };
  const bytes = readFileSync(picture("a.png"));
  await page.route(`${url}empty`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}empty`);
  const storeAsFormat1 = ([own, png]: readonly [object, readonly number[]]): Promise<unknown> => {
    const opening = indexedDB.open("dm-console-workbench");
    opening.onupgradeneeded = () => opening.result.createObjectStore("draft");
    return new Promise((resolve) => {
      opening.onsuccess = () => {
        const store = opening.result.transaction("draft", "readwrite").objectStore("draft");
        store.put(own, "texts");
        store.put({ "images/a.png": new Blob([new Uint8Array(png)]) }, "media");
        store.put("A shy dragon.", "idea");
        store.transaction.oncomplete = () => resolve(null);
      };
    });
  };
  await page.evaluate(storeAsFormat1, [texts, [...bytes]] as const);

  const bench = new Bench(await page.context().newPage());
  await bench.page.goto(url);
  await expect(bench.page.getByRole("alert")).toContainText("Close that tab");
  await page.close();
  await bench.console.isOn("a");
  await bench.reload();
  expect(await bench.files()).toMatchObject({ ...texts.files, "images/a.png": bytes.toString("latin1") });
  await bench.press("New game");
  await expect(bench.page.getByLabel("Say what your game is about")).toHaveValue("A shy dragon.");
  await expect(bench.page.locator("#your-drafts li")).toHaveCount(1);
});

for (const { format, files } of MARKED) {
  test(`a ${format} draft comes back from its file the same, with its notes and unused media, even if it does not start`, async ({
    page,
  }) => {
    const bench = new Bench(page);
    const open = (path: string): Promise<void> =>
      bench.after(() => bench.drop(path, page.locator("header")), /copy|under Drafts/);
    await page.goto(url);
    await open(write({ ...files(), "images/spare.png": readFileSync(picture("a.png")) }));
    await expect(page.locator("#kept")).toContainText("Not yet downloaded");
    await bench.download("Draft");
    await expect(page.locator("#kept")).toContainText(/Downloaded today at [^,]*$/);
    await bench.text.press("Control+Home");
    await page.keyboard.type("]{");
    await expect(page.locator("#kept")).toContainText("and changed since");
    const before = await bench.files();
    expect(Object.keys(before)).toContain("images/spare.png");
    await open(await bench.download("Draft"));
    expect(await bench.files()).toEqual(before);
  });
}

test("a double click puts one draft in the bin, and not the next one too", async ({ page }) => {
  const bench = await withTheFerry(page);
  for (let more = 0; more < 2; more++) {
    await bench.press("New game");
    await bench.press("Try a sample");
    await expect(page.locator("#title")).toHaveText("A Sample");
    await bench.isStored();
  }
  await bench.press("Drafts");
  await expect(page.locator("#drafts li", { hasText: "A Sample" })).toHaveCount(2);
  await page.locator("#drafts li").nth(1).getByText("Put in the bin").dblclick({ delay: 150 });
  await bench.reload();
  await bench.press("Drafts");
  await expect(page.locator("#drafts")).toContainText("The bin (1)");
});

test("a draft in the bin can be brought back, and is erased only with a yes", async ({ page }) => {
  const bench = await withTheFerry(page);
  const before = await stateOf(bench);
  await bench.after(
    () => bench.drop(file("a.zip", zipSync({ "a.txt": new Uint8Array(1) })), page.locator("header")),
    "no game",
  );
  await bench.press("Drafts");
  await bench.press("Put in the bin");
  await page.keyboard.press("Escape");
  await bench.reload();
  await page.locator("#your-drafts").getByText("The bin (1)").click();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  page.once("dialog", (dialog) => void dialog.dismiss());
  await bench.press("Erase…");
  await bench.press("Bring back");
  await bench.press("Open");
  expect(await stateOf(bench)).toBe(before);

  await bench.press("New game");
  await bench.press("Put in the bin");
  await page.locator("#your-drafts").getByText("The bin (1)").click();
  page.once("dialog", (dialog) => void dialog.accept());
  await bench.press("Erase…");
  await expect(page.locator("#your-drafts")).toBeHidden();
});
