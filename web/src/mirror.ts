// Keeps the document saying what the canvas shows, for screen readers. A game's words are only ever set as text.

import { isByTouch } from "./display";
import { find } from "./dom";
import type { Mirror, MirroredOption, Rect, Size } from "./protocol";

export function showMirror(mirror: Mirror, display: Size): void {
  Object.assign(find("main").dataset, {
    screen: mirror.screen,
    page: mirror.page ?? "",
    faces: mirror.faces.join(","),
  });
  document.documentElement.lang = mirror.controls.language;
  find("main").lang = mirror.language;
  setText(find("#menu"), mirror.controls.menu);
  setText(find("nav p"), mirror.controls.keys);
  setText(find("#reload"), mirror.controls.newVersion);
  setText(find("#later"), mirror.controls.later);
  setText(find("h1"), mirror.title);
  setText(find("#notice"), mirror.notice ?? "");
  setText(find("#unsaved"), mirror.unsavedMark ?? "");
  const prose = find("#prose");
  // A screen reader reads out whatever is put in the prose, so it is left alone while its words are the same.
  if (prose.textContent !== mirror.paragraphs.join("")) {
    prose.replaceChildren(
      ...mirror.paragraphs.map((words) => Object.assign(document.createElement("p"), { textContent: words })),
    );
  }
  const options = find("#options");
  // The buttons are used again, so that the keyboard's focus stays where it is.
  for (const [index, option] of mirror.options.entries()) {
    if (!options.children[index]) options.append(document.createElement("button"));
    showOption(options.children[index] as HTMLElement, option, display);
  }
  for (const surplus of [...options.children].slice(mirror.options.length)) {
    if (surplus === document.activeElement) find("main").focus();
    surplus.remove();
  }
  const action = find("[data-button=action]");
  setText(action, isByTouch() ? mirror.action : mirror.controls.action);
  action.hidden = isByTouch() && !mirror.actionArea;
  setAttribute(action, "style", placeOf(isByTouch() ? mirror.actionArea : null, display));
  setAttribute(find("#menu"), "style", placeOf(isByTouch() ? mirror.menuArea : null, display));
  showField(mirror, display);
  action.title = mirror.action;
  action.classList.toggle("rolls", mirror.asksForRoll);
}

function showOption(
  button: HTMLElement,
  { text, detail, enabled, isAtCursor, area }: MirroredOption,
  display: Size,
): void {
  setText(button, text);
  setAttribute(button, "style", placeOf(area, display));
  setAttribute(button, "aria-description", detail);
  setAttribute(button, "aria-disabled", enabled ? null : "true");
  setAttribute(button, "aria-current", isAtCursor ? "true" : null);
}

/** A name or a number is typed in a real field, which brings up the device's own keyboard. */
function showField({ field, title, paragraphs }: Mirror, display: Size): void {
  const input = find<HTMLInputElement>("#field");
  const isNew = input.hidden === true;
  if (!field && document.activeElement === input) find("main").focus();
  input.hidden = !field;
  if (!field) return;
  const [{ text, keyboard }, area] = field;
  if (input.value !== text) input.value = text;
  input.inputMode = keyboard === "letters" ? "text" : "numeric";
  input.classList.toggle("secret", keyboard === "secretDigits");
  setAttribute(input, "aria-label", [title, ...paragraphs].join(" "));
  setAttribute(input, "style", placeOf(area, display));
  if (isNew) input.focus();
}

function placeOf(area: Rect | null, display: Size): string | null {
  const percent = (length: number, whole: number): string => `${(length / whole) * 100}%`;
  return (
    area &&
    `left: ${percent(area.x, display.width)}; top: ${percent(area.y, display.height)};` +
      `width: ${percent(area.width, display.width)}; height: ${percent(area.height, display.height)}`
  );
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element: HTMLElement, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
