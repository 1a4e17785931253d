// Keeps the document saying what the canvas shows, for screen readers. A game's words are only ever set as text.

import { find } from "./dom";
import type { Mirror, MirroredOption, Size } from "./protocol";

export function showMirror(mirror: Mirror, display: Size): void {
  Object.assign(find("main").dataset, {
    screen: mirror.screen,
    page: mirror.page ?? "",
    faces: mirror.faces.join(","),
  });
  [document.documentElement.lang, find("main").lang] = [mirror.controls.language, mirror.language];
  setText(find("#menu"), mirror.controls.menu);
  setText(find("nav p"), mirror.controls.keys);
  setText(find("h1"), mirror.title);
  setText(find("#notice"), mirror.notice ?? "");
  setText(find("#unsaved"), mirror.unsavedMark ?? "");
  const prose = find("#prose");
  // Whatever is put in it is read out, so it is left alone while its words are the same.
  if (prose.textContent !== mirror.paragraphs.join("")) {
    prose.replaceChildren(
      ...mirror.paragraphs.map((words) => Object.assign(document.createElement("p"), { textContent: words })),
    );
  }
  const options = find("#options");
  // The buttons are used again, so that the keyboard's focus stays where it is.
  mirror.options.forEach((option, index) => {
    const button =
      (options.children[index] as HTMLElement | undefined) ?? options.appendChild(document.createElement("button"));
    showOption(button, option, display);
  });
  for (const spare of [...options.children].slice(mirror.options.length)) {
    if (spare === document.activeElement) find("main").focus();
    spare.remove();
  }
  const action = find("[data-button=action]");
  setText(action, mirror.controls.action);
  action.title = mirror.action;
  action.classList.toggle("rolls", mirror.asksForRoll);
}

function showOption(
  button: HTMLElement,
  { text, detail, enabled, isAtCursor, area }: MirroredOption,
  display: Size,
): void {
  const share = (length: number, whole: number): string => `${(length / whole) * 100}%`;
  const place =
    area &&
    `left: ${share(area.x, display.width)}; top: ${share(area.y, display.height)};` +
      `width: ${share(area.width, display.width)}; height: ${share(area.height, display.height)}`;
  setText(button, text);
  setAttribute(button, "style", place);
  setAttribute(button, "aria-description", detail);
  setAttribute(button, "aria-disabled", enabled ? null : "true");
  setAttribute(button, "aria-current", isAtCursor ? "true" : null);
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element: HTMLElement, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
