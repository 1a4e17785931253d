// The list of findings.

import { find } from "../dom";
import { hasUnopenedMedia } from "./checker";
import type { Checked, Finding, Mend } from "../protocol";
import { button, copy, element } from "./widgets";

export const AFTER_THE_REQUEST = "Paste it into your chat. Then copy the answer, and press “Paste an answer” here.";

export interface FindingActions {
  goTo(finding: Finding): void;
  seeIt(finding: Finding): void;
  mend(findings: Finding[]): void;
}

export function showFindings(checked: Checked, actions: FindingActions): void {
  const { findings, tally, request } = checked;
  const faults = findings.filter(({ severity }) => severity !== "note");
  const notes = findings.filter(({ severity }) => severity === "note");
  // A mend that drops text is made only by its own button.
  const mendable = faults.filter(({ mend }) => mend && !mend.dropsText);
  const verdict = find("#verdict");
  verdict.className = faults[0]?.severity ?? "good";
  verdict.replaceChildren(element("b", "", verdictOf(checked, faults)), element("span", "faint", `It has ${tally}.`));
  find("#tab-findings span").textContent = faults.length > 0 ? String(faults.length) : "";
  const buttons: HTMLElement[] = [];
  if (mendable.length > 1) buttons.push(button("Mend all that can be", () => actions.mend(mendable), "main"));
  if (request) buttons.push(button("Copy as a request for the chat", () => copy(request, AFTER_THE_REQUEST)));
  find("#mending").replaceChildren(...buttons);
  find("#faults").replaceChildren(...faults.map((finding) => item(finding, actions)));
  const details = find<HTMLDetailsElement>("#notes");
  const showNotes = (): void => {
    const items = details.open ? notes.map((finding) => item(finding, actions)) : [];
    find("#notes ul").replaceChildren(...items);
  };
  details.hidden = notes.length === 0;
  details.ontoggle = showNotes;
  showNotes();
}

function verdictOf(checked: Checked, faults: Finding[]): string {
  if (checked.title === null) return "The game does not start yet";
  if (faults[0]?.severity === "error") return "A player would meet something broken";
  if (faults.length > 0) return "The game can be played";
  return hasUnopenedMedia(checked) ? "Checking the pictures and sounds…" : "The game is ready";
}

function item(finding: Finding, actions: FindingActions): HTMLElement {
  const { severity, message, fix, mend, file, place, page, rule } = finding;
  const where = place ? `${file.split("/").at(-1) ?? file}, line ${place.line}` : file;
  const link = button(where, () => actions.goTo(finding), "link-like");
  link.title = rule;
  const buttons = [
    mend && button("Mend it", () => actions.mend([finding])),
    page !== null && button("See it", () => actions.seeIt(finding)),
  ];
  return element(
    "li",
    `finding ${severity}`,
    element("p", "", element("b", `tag ${severity}`, severity), " ", link),
    element("p", "", message),
    fix !== null && element("p", "faint", fix),
    mend && element("pre", "", element("span", "faint", caption(mend)), mend.line),
    element("p", "buttons", ...buttons),
  );
}

function caption({ start, end }: Mend): string {
  return end.line > start.line
    ? `The mend replaces lines ${start.line} to ${end.line} with:\n`
    : "The mend makes it:\n";
}
