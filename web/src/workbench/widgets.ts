// Small parts of the page. A game's words are only ever set as text.

import { causeOf, find } from "../dom";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string | null | false)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

/** The second click of a double click is ignored, since another row's button may have moved under the pointer. */
export function button(label: string, act: () => unknown, className = ""): HTMLButtonElement {
  const made = element("button", className, label);
  made.addEventListener("click", ({ detail: clicks }) => {
    if (clicks < 2) attempt(act);
  });
  return made;
}

/** A second click is ignored while the first is being dealt with, so that a double click does a thing once. */
export function onClick(selector: string, act: () => unknown): void {
  let isBusy = false;
  const actOnce = async (): Promise<void> => {
    if (isBusy) return;
    isBusy = true;
    try {
      await act();
    } finally {
      isBusy = false;
    }
  };
  find(selector).addEventListener("click", () => attempt(actOnce));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Runs an action, and tells the author if it throws or rejects. */
export function attempt(act: () => unknown): void {
  new Promise((resolve) => resolve(act())).catch((error: unknown) =>
    say(`That did not work: ${causeOf(error).replace(/\.$/, "")}.`, { isFailure: true }),
  );
}

/** Shows a message until the next one, or until it is closed. With no words, it takes the message away. */
export function say(
  words: string,
  { action, isFailure = false }: { action?: HTMLElement; isFailure?: boolean } = {},
): void {
  const parts = [element("span", "", words), action ?? "", button("Close", () => say(""), "quiet")];
  const bar = find("#said");
  bar.className = isFailure ? "failure" : "";
  bar.replaceChildren(...(words ? parts : []));
}

/** Where a page may not use the clipboard, the text is shown to be copied by hand, and this gives false. */
export async function copy(text: string, then: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied. ${then}`);
    return true;
  } catch {
    const box = Object.assign(element("textarea", ""), {
      value: text,
      readOnly: true,
      rows: 12,
      ariaLabel: "The text to copy",
    });
    showResult("Copy this text", element("p", "", `This browser would not copy it for you. ${then}`), box);
    box.select();
    return false;
  }
}

export function showResult(heading: string, ...parts: (Node | false)[]): void {
  find("#result h2").textContent = heading;
  find("#result div").replaceChildren(...parts.filter((part) => part !== false));
  find<HTMLDialogElement>("#result").showModal();
}
