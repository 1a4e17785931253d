// Joins the parts of the workbench, and keeps them all on the same page of the game.

import { find } from "../dom";
import { readDropped, readPicked } from "../dropping";
import type { Contents } from "../files";
import type { Checked, Page, Position, Purpose, Route } from "../protocol";
import { askForFiles, listenForDrops } from "../transfers";
import { Checker } from "./checker";
import { downloadCartridge, downloadDraft, downloadPage } from "./downloads";
import { Draft } from "./drafts/draft";
import { showHowItIsKept } from "./drafts/keeping";
import { ShelfList } from "./drafts/shelf-list";
import { withTexts } from "./drafts/snapshot";
import { offerUndo } from "./drafts/undo";
import { Editor } from "./editor";
import { type FindingActions, showFindings } from "./findings";
import { ConsoleFrame } from "./frame";
import { kindOf, MediaPanel, type Named } from "./media";
import { mended, pageAt } from "./positions";
import { Reviewer } from "./review";
import { Sources } from "./sources";
import { pageLinkedFrom, Tabs } from "./tabs";
import { Tools } from "./tools";
import { attempt, counted, onClick, say } from "./widgets";

/** A single file with any other name cannot be a game. */
const MAY_HOLD_A_GAME = /\.(json|zip|7z|rar|txt|md|markdown|toml|html?|rtf|docx)$|^[^.]*$/i;

const draft = new Draft();
const tools = new Tools();
const frame = new ConsoleFrame();
const editor = new Editor(draft);
const tabs = new Tabs(tools);
const checker = new Checker(draft, tools);
const reviewer = new Reviewer(draft, tools);
const sources = new Sources(draft, tools, reviewer);
const media = new MediaPanel(draft, tools, checker);
/** The pages of the last draft that loaded, and the one that the console shows. */
let pages: Page[] = [];
let shown: string | undefined;
/** The page to show once the next check is done, in place of the one under the cursor. */
let wanted: string | undefined;
/** Counts the requests to play, so that one whose route comes late does not undo a newer one. */
/** Set when the author asks for the start while a check is pending. */
let isTheStartWanted = false;
let plays = 0;

const pageIn = (position: Position): string | undefined => pageAt(pages, editor.file, position)?.id;
const isPlayable = (): boolean => checker.isCurrent && checker.last?.checked.title !== null;

/** With no route, the console takes the shortest one. It is silent until the author has asked it for a page. */
async function play(
  page: string,
  { route, isAskedFor = true }: { route?: Route | null; isAskedFor?: boolean } = {},
): Promise<void> {
  if (!isPlayable()) return;
  plays += 1;
  const request = plays;
  const way = route ?? (await tools.ask("page", { page })).route;
  if (request === plays) await frame.send({ type: "jumped", page, route: way, isAskedFor });
}

const playFromTheStart = (isAskedFor: boolean): Promise<void> =>
  play("", { route: { faces: [], steps: [] }, isAskedFor });

function showText(id: string | undefined): void {
  const page = pages.find((candidate) => candidate.id === id);
  if (page) editor.goTo(page.file, page.place);
}

async function showMedia(): Promise<void> {
  const page = shown;
  if (page === undefined || !isPlayable() || !pages.some(({ id }) => id === page)) return;
  const { places } = await tools.ask("page", { page });
  media.show(page, places);
}

async function playTheEdit(): Promise<void> {
  const sent = frame.send({ type: "edited", mainFile: draft.now.texts.mainFile, files: draft.files() });
  const page = isTheStartWanted ? undefined : (wanted ?? pageIn(editor.cursor));
  const isAskedFor = isTheStartWanted || wanted !== undefined;
  wanted = undefined;
  isTheStartWanted = false;
  const played = page === undefined ? playFromTheStart(isAskedFor) : play(page, { isAskedFor });
  await Promise.all([sent, played]);
  await showMedia();
}

const actions: FindingActions = {
  goTo: ({ file, place, page }) => {
    editor.goTo(file, place);
    if (page !== null) attempt(() => play(page));
  },
  seeIt: ({ file, place, page, route }) => {
    editor.goTo(file, place);
    attempt(() => play(page ?? "", { route }));
  },
  mend: (findings) => {
    // A mend's place is true only of the text that was checked.
    if (!checker.isCurrent || !findings[0]) return;
    editor.goTo(findings[0].file, findings[0].mend?.start ?? null);
    const label = `Mended ${counted(findings.length, "finding")}`;
    draft.set(withTexts(draft.now, mended(draft.now.texts.files, findings)), label);
    say(`${label}.`);
  },
};

/** Pictures, sounds and videos go to a page of the draft. What may hold a game is opened. */
async function take(dropped: [string, Contents][], page = shown, purpose?: Purpose): Promise<void> {
  const files = dropped.map(([name, contents]): Named => [
    name,
    contents instanceof Blob ? contents : new Blob([contents]),
  ]);
  if (files.some(([name]) => MAY_HOLD_A_GAME.test(name))) return sources.open(files);
  const unsupported = files.find((file) => !kindOf(file));
  if (unsupported) throw new Error(`${unsupported[0]} is not a game, a picture, a sound or a video`);
  if (files.length === 0) return;
  if (draft.isEmpty) {
    throw new Error("pictures and sounds go to the pages of a game, so paste an answer or open a game first");
  }
  await media.add(files, page, purpose);
}

function takeDrop(transfer: DataTransfer, { target, clientX, clientY }: DragEvent): void {
  const within = (selector: string): HTMLElement | null =>
    target instanceof Element ? target.closest(selector) : null;
  const page = within("#editor")
    ? pageIn(editor.positionAt(clientX, clientY))
    : pages[pageLinkedFrom(target) ?? -1]?.id;
  const reading = readDropped(transfer);
  const purpose = within("[data-purpose]")?.dataset.purpose as Purpose | undefined;
  attempt(async () => take(await reading, page, purpose));
}

function onPick(selector: string, { webkitdirectory }: { webkitdirectory: boolean }): void {
  const takePicked = (files: File[]): void => attempt(async () => take(await readPicked(files)));
  const pick = (): void => askForFiles({ accept: "", multiple: true, webkitdirectory }, takePicked);
  for (const opener of document.querySelectorAll(selector)) opener.addEventListener("click", pick);
}

function onDownload(selector: string, make: (checked: Checked) => Promise<void>): void {
  onClick(selector, async () => {
    find<HTMLDialogElement>("#downloads").close();
    await make(await checker.current());
  });
}

draft.listen((event) => {
  if (event === "stored") return;
  document.body.dataset.state = draft.isEmpty ? "empty" : "checking";
  if (event === "switched") {
    pages = [];
    shown = undefined;
    find("#title").textContent = draft.history?.details.title ?? "";
    tabs.open("findings");
    editor.reset();
  }
  editor.follow();
  checker.schedule();
});
checker.onChecked = (checked, isEdit) => {
  document.body.dataset.state = checked.title === null ? "broken" : "playable";
  showFindings(checked, actions);
  editor.showFindings(checked.findings);
  media.showUnused(checked.findings);
  if (checked.title !== null) {
    pages = checked.pages;
    find("#title").textContent = checked.title;
    draft.noteTheTitle(checked.title);
  }
  find("#playtest").classList.toggle("stopped", checked.title === null);
  if (checked.title !== null && isEdit) attempt(playTheEdit);
  void tabs.refresh();
};
editor.onCursorMoved = () => {
  const page = pageIn(editor.cursor);
  if (page !== undefined && page !== shown) attempt(() => play(page));
};
editor.onAnswerPasted = (text) => attempt(() => reviewer.offer(text));
reviewer.onTaken = () => tabs.open("findings");
media.onPlaced = (page) => {
  wanted = page;
};
tabs.onPagePicked = (index) => {
  showText(pages[index]?.id);
  attempt(() => play(pages[index]?.id ?? ""));
};
frame.onShown = (page) => {
  if (page === shown) return;
  shown = page;
  find("#shown").textContent = page;
  const index = pages.findIndex(({ id }) => id === page);
  tabs.markOnTheMap(index, true);
  attempt(showMedia);
};
frame.onDropped = (files) => attempt(() => take(files));

listenForDrops(takeDrop);
onClick("#shown", () => showText(shown));
onClick("#restart", () => {
  isTheStartWanted = !checker.isCurrent;
  return playFromTheStart(true);
});
onPick(".open-files", { webkitdirectory: false });
onPick(".open-folder", { webkitdirectory: true });
onClick("#download", () => find<HTMLDialogElement>("#downloads").showModal());
onDownload("#download-cartridge", (checked) => downloadCartridge(tools, draft, checked));
onDownload("#download-page", (checked) => downloadPage(tools, draft, checked, true));
onDownload("#download-site", (checked) => downloadPage(tools, draft, checked, false));
onClick("#download-draft", () => {
  find<HTMLDialogElement>("#downloads").close();
  return downloadDraft(tools, draft);
});
new ShelfList(draft);
offerUndo(draft);
showHowItIsKept(draft);
attempt(() => Promise.all([draft.resume(), sources.prepare()]));
