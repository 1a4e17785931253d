// Keys, pointers and gamepads, as the console's four buttons.

import { type Display, isByTouch } from "./display";
import { find } from "./dom";
import { isByPointer, listenForPointers } from "./pointer";
import type { Button, Message } from "./protocol";

/** Keys are known by their place on the keyboard, so that the digits need no Shift on any layout. */
const KEYS: Partial<Record<string, Button>> = {
  Digit1: "one",
  Numpad1: "one",
  Digit2: "two",
  Numpad2: "two",
  Digit3: "three",
  Numpad3: "three",
  Space: "action",
  Enter: "action",
  NumpadEnter: "action",
};
/** Indexes in the standard gamepad layout: the left, top, right and bottom face buttons, and then the D-pad. */
const GAMEPAD: [number, Button][] = [
  [2, "one"],
  [3, "two"],
  [1, "three"],
  [0, "action"],
  [12, "one"],
  [15, "two"],
  [13, "three"],
  [14, "action"],
];
const GAMEPAD_POLL_MS = 16;
const ARROWS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const HOLD_MS = 800;

export function listenForInput(display: Display, send: (message: Message) => void): void {
  // A key that repeats, or two ways to one button, make one press.
  const down = new Set<Button>();
  const set = (button: Button, isDown: boolean): void => {
    if (down.has(button) === isDown) return;
    if (isDown) down.add(button);
    else down.delete(button);
    find(`[data-button=${button}]`).classList.toggle("down", isDown);
    send({ type: isDown ? "pressed" : "released", button });
  };
  listenForKeys(set);
  listenForLetters(send);
  listenForGamepads(set);
  listenForMoves(send);
  listenForHolds(send);
  listenToTheField(send);
  listenForPointers(display, send);
  // A key that is let go in another window would otherwise stay down for ever.
  addEventListener("blur", () => {
    for (const button of down) set(button, false);
  });

  for (const cap of document.querySelectorAll<HTMLElement>("[data-button]")) {
    const button = cap.dataset.button as Button;
    cap.addEventListener("pointerdown", (event) => {
      cap.setPointerCapture(event.pointerId);
      set(button, true);
    });
    cap.addEventListener("lostpointercapture", () => set(button, false));
    cap.addEventListener("click", (event) => {
      if (isByPointer(event)) return;
      set(button, true);
      set(button, false);
    });
  }
  // The case's Menu button also leads back out of a menu. By touch, the bar has a button for that.
  find("#menu").addEventListener("click", () => send({ type: isByTouch() ? "openMenu" : "back" }));
  // After a click, Space and Enter must be Action again, and not a second click.
  addEventListener("click", (event) => {
    if (isByPointer(event) && find("#field").hidden) find("main").focus();
  });
}

function listenForKeys(set: (button: Button, isDown: boolean) => void): void {
  addEventListener("keydown", (event) => {
    const button = KEYS[event.code];
    const { target } = event;
    const isAControls =
      target instanceof HTMLInputElement || (button === "action" && target instanceof HTMLButtonElement);
    if (!button || isAControls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) set(button, true);
  });
  addEventListener("keyup", (event) => {
    const button = KEYS[event.code];
    if (button) set(button, false);
  });
}

/** Letters count only where the console asks for a name. A button's key is left out, even where it has a letter. */
function listenForLetters(send: (message: Message) => void): void {
  addEventListener("keydown", ({ key, code, ctrlKey, metaKey, target }) => {
    if (KEYS[code] || ctrlKey || metaKey || target instanceof HTMLInputElement) return;
    if (key === "Backspace") send({ type: "erase" });
    else if (/^[\p{L}'-]$/u.test(key)) send({ type: "letter", letter: key });
  });
}

/** Arrows and Tab move the focus among the options, and a list's cursor follows it. */
function listenForMoves(send: (message: Message) => void): void {
  const options = find("#options");
  options.addEventListener("focusin", ({ target }) => {
    const option = target as HTMLElement;
    if (option.matches(":focus-visible")) send({ type: "focused", index: [...options.children].indexOf(option) });
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.repeat) return send({ type: "back" });
    const step = ARROWS[event.key];
    const all = [...options.children] as HTMLElement[];
    if (!step || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const from = options.querySelector<HTMLElement>("[aria-current]") ?? (document.activeElement as HTMLElement);
    const at = all.indexOf(from);
    all.at(at < 0 ? Math.min(step, 0) : (at + step) % all.length)?.focus();
  });
}

/** Space clicks an option that has the focus, but holding it opens the menu, as it does anywhere else. */
function listenForHolds(send: (message: Message) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  find("#options").addEventListener("keydown", ({ code, repeat }) => {
    if (code !== "Space" || repeat) return;
    timer = setTimeout(() => {
      find("main").focus();
      send({ type: "openMenu" });
    }, HOLD_MS);
  });
  for (const type of ["keyup", "blur"]) addEventListener(type, () => clearTimeout(timer));
}

function listenToTheField(send: (message: Message) => void): void {
  const field = find<HTMLInputElement>("#field");
  field.addEventListener("input", () => send({ type: "typing", text: field.value }));
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && field.value.trim()) send({ type: "typed", text: field.value });
  });
}

/** Gamepads have no events for their buttons, so they are polled, but only while there is one. */
function listenForGamepads(set: (button: Button, isDown: boolean) => void): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let wereDown = new Set<Button>();
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const pressed = GAMEPAD.filter(([index]) => pads.some((pad) => pad.buttons[index]?.pressed));
    const areDown = new Set(pressed.map(([, button]) => button));
    for (const button of wereDown) {
      if (!areDown.has(button)) set(button, false);
    }
    for (const button of areDown) set(button, true);
    wereDown = areDown;
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(poll, GAMEPAD_POLL_MS);
  });
}
