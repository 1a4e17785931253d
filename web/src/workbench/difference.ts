// Shows which words of a page an answer takes out, and which it puts in.

import { diffWords } from "diff";

import type { Difference } from "../protocol";
import { element } from "./widgets";

/** So many characters of what stays are shown on each side of a change. */
const CONTEXT = 40;
/** A diff takes quadratic time in its edits, so texts that differ in more words than this are shown whole. */
const MOST_EDITS = 200;

export function shownDifference({ name, before, after }: Difference): HTMLElement {
  if (before === after) {
    return element(
      "p",
      "difference",
      element("code", "", name),
      " Its words stay, and something else about it changes.",
    );
  }
  const changes = diffWords(before, after, { maxEditLength: MOST_EDITS });
  const parts = changes?.map(({ value, added, removed }, index) => {
    if (added || removed) return element(added ? "ins" : "del", "", value);
    return shortened(value, index === 0, index === changes.length - 1);
  });
  const whole = [element("del", "", before), element("ins", "", after)];
  return element("p", "difference", element("code", "", name), " ", ...(parts ?? whole));
}

function shortened(kept: string, isFirst: boolean, isLast: boolean): string {
  if (kept.length <= 2 * CONTEXT) return kept;
  const start = isFirst ? "" : kept.slice(0, CONTEXT).replace(/\S*$/, "");
  const end = isLast ? "" : kept.slice(-CONTEXT).replace(/^\S*/, "");
  return `${start}…${end}`;
}
