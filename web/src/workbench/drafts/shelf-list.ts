// The list of drafts, in its dialog and on the first screen.

import { find } from "../../dom";
import { button, element, onClick, say } from "../widgets";
import type { DraftRecord } from "./database";
import { when } from "./dates";
import type { Draft } from "./draft";
import { describeTheDownload } from "./keeping";

const UNTITLED = "A game that does not start yet";

export class ShelfList {
  readonly #draft: Draft;
  readonly #dialog = find<HTMLDialogElement>("#drafts");
  /** What the list shows. Building it again for nothing would take a button from under the pointer. */
  #shown = "";

  constructor(draft: Draft) {
    this.#draft = draft;
    draft.listen(() => void this.#refresh());
    onClick("#show-drafts", async () => {
      this.#dialog.showModal();
      await this.#refresh();
    });
  }

  async #refresh(): Promise<void> {
    if (!this.#dialog.open && !this.#draft.isEmpty) return;
    const records = await this.#draft.shelf.list();
    const shown = JSON.stringify([records, this.#draft.history?.id]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    find("#your-drafts").hidden = records.length === 0;
    for (const list of document.querySelectorAll(".shelf")) {
      const kept = records.filter(({ isInTheBin }) => !isInTheBin).map((record) => this.#row(record));
      const binned = records.filter(({ isInTheBin }) => isInTheBin).map((record) => this.#binnedRow(record));
      const bin = element(
        "details",
        "",
        element("summary", "", `The bin (${binned.length})`),
        element("ul", "rows", ...binned),
      );
      bin.open = list.querySelector("details")?.open ?? false;
      list.replaceChildren(element("ul", "rows", ...kept), binned.length > 0 ? bin : "");
    }
  }

  #row(record: DraftRecord): HTMLElement {
    const isShown = record.id === this.#draft.history?.id;
    const open = async (): Promise<void> => {
      await this.#draft.open(record.id);
      this.#dialog.close();
      say("");
    };
    const remove = async (): Promise<void> => {
      await this.#draft.shelf.setInTheBin(record.id, true);
      if (isShown) this.#draft.close();
      await this.#refresh();
    };
    return row(
      record,
      isShown ? element("span", "faint", "Open now") : button("Open", open),
      button("Put in the bin", remove, "quiet"),
    );
  }

  #binnedRow(record: DraftRecord): HTMLElement {
    const bringBack = async (): Promise<void> => {
      await this.#draft.shelf.setInTheBin(record.id, false);
      await this.#refresh();
    };
    const erase = async (): Promise<void> => {
      if (confirm(`Erase “${record.title ?? UNTITLED}” and all its versions? That cannot be undone.`)) {
        await this.#draft.shelf.erase(record.id);
      }
      await this.#refresh();
    };
    return row(record, button("Bring back", bringBack), button("Erase…", erase, "quiet"));
  }
}

function row(record: DraftRecord, ...buttons: HTMLElement[]): HTMLElement {
  const facts = element("span", "faint", `Changed ${when(record.changedAt)}. ${describeTheDownload(record)}.`);
  return element("li", "", element("span", "about", element("b", "", record.title ?? UNTITLED), facts), ...buttons);
}
