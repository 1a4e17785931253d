// Small parts of the page. A game's words are only ever set as text.

import { causeOf, find } from "../dom";

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string | null | false)[]): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

export function button(label: string, act: () => unknown, className = ""): HTMLButtonElement {
  return Object.assign(element("button", className, label), { onclick: () => attempt(act) });
}

export function onClick(selector: string, act: () => unknown): void {
  find(selector).addEventListener("click", () => attempt(act));
}

/** Tells the author if it fails. */
export function attempt(act: () => unknown): void {
  new Promise((give) => give(act())).catch((error: unknown) => say(`That did not work: ${causeOf(error).replace(/\.$/, "")}.`, { isFailure: true }));
}

/** It stays until the next one, or until it is closed. With no words, it is taken away. */
export function say(words: string, { undo, isFailure = false }: { undo?: () => void; isFailure?: boolean } = {}): void {
  const parts = [element("span", "", words), undo ? button("Undo", undo) : "", button("Close", () => say(""), "quiet")];
  const bar = Object.assign(find("#said"), { className: isFailure ? "failure" : "" });
  bar.replaceChildren(...(words ? parts : []));
}

/** Where a page may not use the clipboard, the text is shown to be copied by hand. */
export async function copy(text: string, then: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied. ${then}`);
  } catch {
    const box = Object.assign(element("textarea", ""), { value: text, readOnly: true, rows: 12, ariaLabel: "The text to copy" });
    showResult("Copy this text", element("p", "", `This browser would not copy it for you. ${then}`), box);
    box.select();
  }
}

export function showResult(heading: string, ...parts: (Node | false)[]): void {
  find("#result h2").textContent = heading;
  find("#result div").replaceChildren(...parts.filter((part) => part !== false));
  find<HTMLDialogElement>("#result").showModal();
}
