// Undo, Redo, and the list of a draft's versions.

import { find } from "../../dom";
import { attempt, button, element, onClick, say } from "../widgets";
import type { Version } from "./database";
import { when } from "./dates";
import type { Draft } from "./draft";

const VERSIONS_AT_A_TIME = 100;

export function offerUndo(draft: Draft): void {
  const undo = async (): Promise<void> => tell("Undone", await draft.undo());
  const redo = async (): Promise<void> => tell("Redone", await draft.redo());
  const dialog = find<HTMLDialogElement>("#history");
  // Each click counts, however soon it follows the last.
  find("#undo").addEventListener("click", () => attempt(undo));
  find("#redo").addEventListener("click", () => attempt(redo));
  onClick("#show-history", () => {
    listVersions(draft, dialog, VERSIONS_AT_A_TIME);
    dialog.showModal();
  });
  addEventListener("keydown", (event) => {
    // Boxes such as the one for an answer have an Undo of their own.
    const isElsewhere = event.target instanceof Element && event.target.closest("textarea, input, dialog") !== null;
    const key = event.key.toLowerCase();
    if (isElsewhere || !(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    attempt(key === "y" || event.shiftKey ? redo : undo);
  });
  draft.listen(() => {
    const current = draft.history?.current;
    updateButton("#undo", current?.parent === null ? undefined : current);
    updateButton("#redo", draft.history?.lastUndone);
  });
}

function tell(done: string, version: Version | undefined): void {
  if (version) say(`${done}: ${version.label}.`);
}

function updateButton(selector: string, version: Version | undefined): void {
  const control = find<HTMLButtonElement>(selector);
  control.disabled = !version;
  control.title = version?.label ?? "";
}

function listVersions(draft: Draft, dialog: HTMLDialogElement, count: number): void {
  const versions = draft.history?.versions ?? [];
  const row = (version: Version): HTMLElement => {
    const restore = async (): Promise<void> => {
      dialog.close();
      await draft.restore(version, `Restored version ${version.number + 1}`);
      say(`This is version ${version.number + 1} again. The later ones are still under History.`);
    };
    const facts = element("span", "faint", `Version ${version.number + 1}, ${when(version.at)}`);
    const about = element("span", "about", element("b", "", version.label), facts);
    return element(
      "li",
      "",
      about,
      version === draft.history?.current ? element("span", "faint", "Shown now") : button("Restore", restore),
    );
  };
  const more = button("Show earlier versions", () => listVersions(draft, dialog, count * 2));
  find("#history ul").replaceChildren(
    ...versions.slice(-count).reverse().map(row),
    versions.length > count ? element("li", "", more) : "",
  );
}
