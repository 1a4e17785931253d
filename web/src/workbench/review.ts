// Shows what a chat model's answer would do, and does it if the author agrees.

import { find } from "../dom";
import { shownDifference } from "./difference";
import type { Draft } from "./drafts/draft";
import { type Snapshot, withoutMedia } from "./drafts/snapshot";
import { AFTER_THE_REQUEST } from "./findings";
import type { Decision } from "./calls";
import type { Review } from "../protocol";
import type { Tools } from "./tools";
import { button, copy, counted, element, say } from "./widgets";

/** A longer list is folded, though never that of what is removed. */
const MOST_NAMES_IN_VIEW = 12;
const MOST_DIFFERENCES = 60;

export class Reviewer {
  onTaken = (): void => undefined;
  readonly #draft: Draft;
  readonly #tools: Tools;
  readonly #dialog = find<HTMLDialogElement>("#review");

  constructor(draft: Draft, tools: Tools) {
    this.#draft = draft;
    this.#tools = tools;
  }

  /** `onTaken` is not called if the author thinks better of it. */
  async offer(answer: string, onTaken?: () => void): Promise<void> {
    const take = async (decision: Decision): Promise<void> => {
      await this.#take(answer, decision);
      onTaken?.();
      this.onTaken();
    };
    const decision = { startsANewDraft: null, removes: false };
    const review = await this.#review(this.#draft.now, answer, decision);
    // A first answer can harm nothing, so it is shown only if a part of it would be missed.
    const isPlain = review.request === null && review.skipped.length === 0;
    if (this.#draft.isEmpty && isPlain) await take({ ...decision, startsANewDraft: true });
    else this.#show(answer, review, take);
  }

  #review({ texts, media }: Snapshot, answer: string, decision: Decision): Promise<Review> {
    return this.#tools.ask("review", { draft: texts, media: Object.keys(media), answer, ...decision });
  }

  #show(answer: string, review: Review, take: (decision: Decision) => Promise<void>): void {
    const removal = Object.assign(element("input", ""), { type: "checkbox" });
    const confirm = (): Promise<void> | undefined => {
      // The second click of a double click finds the dialog closed, and must not take the answer again.
      if (!this.#dialog.open) return undefined;
      this.#dialog.close();
      return take({ startsANewDraft: review.isANewDraft, removes: removal.checked });
    };
    const goTheOtherWay = async (): Promise<void> => {
      const decision = { startsANewDraft: !review.isANewDraft, removes: false };
      const otherReview = await this.#review(this.#draft.now, answer, decision);
      this.#show(answer, otherReview, take);
    };
    const hasAnything = review.isANewDraft
      ? Object.keys(review.draft.files).length > 0
      : summary(review, review.removable.length) !== "";
    find("#review h2").textContent = heading(review, hasAnything, this.#draft.isEmpty);
    find("#review .parts").replaceChildren(...parts(review, removal, hasAnything, this.#draft.isEmpty));
    const confirmLabel = review.isANewDraft ? "Start a new draft" : "Take this answer";
    const otherWayLabel = review.isANewDraft ? "Add it to this game instead" : "Make it a new draft instead";
    find("#review .buttons").replaceChildren(
      hasAnything ? button(confirmLabel, confirm, "main") : "",
      review.canGoEitherWay ? button(otherWayLabel, goTheOtherWay) : "",
      button(hasAnything ? "Cancel" : "Close", () => this.#dialog.close()),
    );
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /** The answer is merged afresh, since another tab may have changed the draft while it was shown. */
  async #take(answer: string, decision: Decision): Promise<void> {
    if (decision.startsANewDraft) {
      const hadADraft = !this.#draft.isEmpty;
      const review = await this.#review(this.#draft.now, answer, decision);
      this.#draft.begin({ texts: review.draft, media: {} }, "Pasted the first answer");
      if (review.title !== null) this.#draft.noteTheTitle(review.title);
      tell(hadADraft ? "This is a new draft. Your other game is under Drafts." : "", review);
      return;
    }
    const { label, review } = await this.#draft.change(async (before) => {
      const merged = await this.#review(before, answer, decision);
      const changes = summary(merged, decision.removes ? merged.removable.length : 0) || "nothing changed";
      return {
        snapshot: { texts: merged.draft, media: moved(before.media, merged) },
        label: `Took an answer: ${changes}`,
        review: merged,
      };
    });
    tell(`${label}.`, review);
  }
}

function moved(media: Snapshot["media"], { moves }: Review): Snapshot["media"] {
  const copies = moves.copied.flatMap(([from, to]) => (media[from] ? [[to, media[from]] as const] : []));
  return withoutMedia({ ...media, ...Object.fromEntries(copies) }, moves.removed);
}

function tell(words: string, { request }: Review): void {
  if (request === null) say(words);
  else say(`${words} A part of the answer is still missing.`.trim(), { action: requestButton(request) });
}

function requestButton(request: string): HTMLButtonElement {
  const made = button("Copy the request for the rest", async () => {
    if (await copy(request, AFTER_THE_REQUEST)) made.textContent = "Copied. Paste it into your chat";
  });
  return made;
}

function summary({ noun, changed, added, settings }: Review, removed: number): string {
  const counts = [
    [changed.length, "changed"],
    [added.length, "added"],
    [removed, "removed"],
  ] as const;
  const said = counts.filter(([count]) => count > 0).map(([count, what]) => `${counted(count, noun)} ${what}`);
  if (settings.length > 0) said.push(`${counted(settings.length, "setting")} changed`);
  return said.join(", ");
}

function heading(review: Review, hasAnything: boolean, isTheFirst: boolean): string {
  if (review.isCutOff) return "This answer is cut off";
  if (!hasAnything) return "This answer changes nothing";
  if (!review.isANewDraft) return "What this answer does";
  return isTheFirst ? "A part of this answer cannot be taken" : "This answer starts a new draft";
}

function parts(review: Review, removal: HTMLInputElement, hasAnything: boolean, isTheFirst: boolean): HTMLElement[] {
  const { noun, request, isANewDraft, removable } = review;
  const game = review.title === null ? "It" : `“${review.title}”`;
  const lack = review.isCutOff ? "The chat stopped before the end." : "The chat left something out.";
  const renames = review.renamed.map(([old, id]) => `${old} → ${id}`);
  const next = hasAnything
    ? "What is whole can be taken now, and the chat can write the rest."
    : "The chat can write the rest.";
  const added = counted(review.added.length, noun);
  const all = [
    request !== null && element("div", "remark warning", element("p", "", `${lack} ${next}`), requestButton(request)),
    isANewDraft &&
      !isTheFirst &&
      element("p", "", `${game} becomes a draft of its own. The game that is open stays as it is, under Drafts.`),
    changes(review),
    names(isANewDraft ? added : `${added} added`, review.added),
    names("Renamed, with their pictures and sounds", renames),
    names(`${counted(review.settings.length, "setting")} changed`, review.settings),
    review.skipped.length > 0 &&
      element(
        "section",
        "",
        element("h3", "", "Skipped"),
        ...review.skipped.map(({ name, reason }) => element("p", "", element("code", "", name), ` ${reason}`)),
      ),
    removable.length > 0 && removalOffer(review, removal),
    review.mendsTheDraft && element("p", "faint", "Your game’s own slips are mended too, so that the answer fits in."),
    hasAnything &&
      !isANewDraft &&
      element("p", "faint", "The rest of your game stays as it is, and Undo takes all this back."),
  ];
  return all.filter((part) => part !== false);
}

function changes({ changed, differences, noun }: Review): HTMLElement | false {
  if (changed.length === 0) return false;
  const shown = differences.slice(0, MOST_DIFFERENCES);
  const others = changed.filter((name) => !shown.some((difference) => difference.name === name));
  const title = element("h3", "", `${counted(changed.length, noun)} changed`);
  return element("section", "", title, ...shown.map(shownDifference), others.length > 0 && chips(others));
}

function removalOffer({ removable, renamed, noun }: Review, removal: HTMLInputElement): HTMLElement {
  const isOne = removable.length === 1;
  const these = isOne ? `this ${noun}` : `these ${removable.length} ${noun}s`;
  const their = isOne ? "its" : "their";
  const media =
    renamed.length > 0 ? ". The renamed ones keep their pictures and sounds" : `, with ${their} pictures and sounds`;
  const question = `Remove ${these}${media}`;
  const title = element("h3", "", `${counted(removable.length, noun)} that the answer has no more use for`);
  return element("section", "removal", title, chips(removable), element("label", "", removal, ` ${question}`));
}

function names(title: string, all: string[]): HTMLElement | false {
  if (all.length === 0) return false;
  if (all.length <= MOST_NAMES_IN_VIEW) return element("section", "", element("h3", "", title), chips(all));
  return element("details", "", element("summary", "", element("h3", "", title)), chips(all));
}

function chips(all: string[]): HTMLElement {
  return element("p", "names", ...all.map((name) => element("code", "", name)));
}
