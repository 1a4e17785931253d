// Joins the parts of the workbench, and keeps them all on the same page of the game.

import { causeOf, find } from "../dom";
import { readDropped, readPicked } from "../dropping";
import type { Contents } from "../files";
import type { Route } from "../protocol";
import { askForFiles, listenForDrops } from "../transfers";
import { Checker } from "./checker";
import { downloadCartridge, downloadDraft, downloadPage } from "./downloads";
import { Draft } from "./draft";
import { Editor } from "./editor";
import { type FindingActions, showFindings } from "./findings";
import { ConsoleFrame } from "./frame";
import { kindOf, MediaPanel, type Named } from "./media";
import { mended, pageAt } from "./positions";
import type { Checked, Page, Position, Purpose } from "./protocol";
import { Sources } from "./sources";
import { pageLinkedFrom, Tabs } from "./tabs";
import { Tools } from "./tools";
import { attempt, onClick, say } from "./widgets";

const [draft, tools, frame] = [new Draft(), new Tools(), new ConsoleFrame()];
const [editor, tabs, checker] = [new Editor(draft), new Tabs(tools), new Checker(draft, tools)];
const [sources, media] = [new Sources(draft, tools), new MediaPanel(draft, tools)];
/** The pages of the last draft that loaded, and the one that the console shows. */
let pages: Page[] = [];
let shown: string | undefined;
/** The page to show once the next check is done, in place of the one under the cursor. */
let wanted: string | undefined;
/** Counts the requests to play, so that one whose route comes late does not undo a newer one. */
let plays = 0;

const pageIn = (position: Position): string | undefined => pageAt(pages, editor.file, position)?.id;
const isPlayable = (): boolean => checker.isCurrent && checker.last?.checked.title !== null;

/** With no route, the console takes the shortest one. */
async function play(page: string, route?: Route | null): Promise<void> {
  if (!isPlayable()) return;
  const [own, way] = [++plays, route ?? (await tools.ask("page", { page })).route];
  if (own === plays) await frame.send({ type: "jumped", page, route: way });
}

const playFromTheStart = (): Promise<void> => play("", { faces: [], steps: [] });

function showText(id: string | undefined): void {
  const page = pages.find((own) => own.id === id);
  if (page) editor.goTo(page.file, page.place);
}

async function showMedia(): Promise<void> {
  const page = shown;
  if (page !== undefined && isPlayable() && pages.some(({ id }) => id === page)) media.show(page, (await tools.ask("page", { page })).places);
}

async function playTheEdit(): Promise<void> {
  const sent = frame.send({ type: "edited", mainFile: draft.now.texts.mainFile, files: draft.files() });
  const page = wanted ?? pageIn(editor.cursor);
  wanted = undefined;
  await Promise.all([sent, page === undefined ? playFromTheStart() : play(page)]);
  await showMedia();
}

const actions: FindingActions = {
  goTo: ({ file, place, page }) => {
    editor.goTo(file, place);
    if (page !== null) attempt(() => play(page));
  },
  seeIt: ({ file, place, page, route }) => {
    editor.goTo(file, place);
    attempt(() => play(page ?? "", route));
  },
  mend: (findings) => {
    // A mend's place is true only of the text that was checked.
    if (!checker.isCurrent || !findings[0]) return;
    const before = draft.now;
    editor.goTo(findings[0].file, findings[0].mend?.start ?? null);
    draft.setTexts(mended(before.texts.files, findings));
    sources.offerUndo("Mended.", before);
  },
};

/** Pictures and sounds go to a page of the draft. Anything else is opened as a game. */
async function take(dropped: [string, Contents][], page = shown, purpose?: Purpose): Promise<void> {
  const files = dropped.map(([name, contents]): Named => [name, contents instanceof Blob ? contents : new Blob([contents])]);
  if (files.length === 0) return;
  if (draft.isEmpty || !files.every(kindOf)) return sources.open(files);
  await checker.current();
  await media.add(files, page ?? pages[0]?.id ?? "", pages, purpose);
}

function takeDrop(transfer: DataTransfer, { target, clientX, clientY }: DragEvent): void {
  const within = (selector: string): HTMLElement | null => (target instanceof Element ? target.closest(selector) : null);
  const page = within("#editor") ? pageIn(editor.positionAt(clientX, clientY)) : pages[pageLinkedFrom(target) ?? -1]?.id;
  const [reading, purpose] = [readDropped(transfer), within("[data-purpose]")?.dataset.purpose as Purpose | undefined];
  attempt(async () => take(await reading, page, purpose));
}

function onDownload(selector: string, make: (checked: Checked) => Promise<void>): void {
  onClick(selector, async () => {
    find<HTMLDialogElement>("#downloads").close();
    await make(await checker.current());
  });
}

draft.onChange = () => {
  document.body.dataset.state = draft.isEmpty ? "empty" : "checking";
  editor.follow();
  checker.schedule();
};
draft.onStorageFailure = (error) => say(`This browser is not keeping your draft (${causeOf(error)}). Download it before you close the page.`, { isFailure: true });
checker.onChecked = (checked, isEdit) => {
  document.body.dataset.state = checked.title === null ? "broken" : "playable";
  showFindings(checked, actions);
  editor.showFindings(checked.findings);
  if (checked.title !== null) [pages, find("#title").textContent] = [checked.pages, checked.title];
  find("#trial").classList.toggle("stopped", checked.title === null);
  if (checked.title !== null && isEdit) attempt(playTheEdit);
  void tabs.refresh();
};
editor.onCursorMoved = () => {
  const page = pageIn(editor.cursor);
  if (page !== undefined && page !== shown) attempt(() => play(page));
};
editor.onAnswerPasted = (text) => attempt(() => sources.takeAnswer(text));
sources.onTaken = () => {
  if (draft.isEmpty) find("#title").textContent = "";
  tabs.open("findings");
};
media.onPlaced = (said, before, page) => {
  wanted = page;
  sources.offerUndo(said, before);
};
tabs.onPagePicked = (index) => {
  showText(pages[index]?.id);
  attempt(() => play(pages[index]?.id ?? ""));
};
frame.onShown = (page) => {
  if (page === shown) return;
  find("#shown").textContent = shown = page;
  tabs.markOnTheMap(pages.findIndex(({ id }) => id === page), true);
  attempt(showMedia);
};
frame.onDropped = (files) => attempt(() => take(files));

listenForDrops(takeDrop);
onClick("#shown", () => showText(shown));
onClick("#restart", playFromTheStart);
for (const [selector, webkitdirectory] of [[".open-files", false], [".open-folder", true]] as const) {
  const pick = (): void => askForFiles({ accept: "", multiple: true, webkitdirectory }, (files) => attempt(async () => take(await readPicked(files))));
  document.querySelectorAll(selector).forEach((opener) => opener.addEventListener("click", pick));
}
onClick("#download", () => find<HTMLDialogElement>("#downloads").showModal());
onDownload("#download-cartridge", (checked) => downloadCartridge(tools, draft, checked));
onDownload("#download-page", (checked) => downloadPage(tools, draft, checked, true));
onDownload("#download-site", (checked) => downloadPage(tools, draft, checked, false));
onClick("#download-draft", () => {
  find<HTMLDialogElement>("#downloads").close();
  return downloadDraft(draft, checker.last?.checked);
});
attempt(() => Promise.all([sources.listFormats(), sources.restore()]));
