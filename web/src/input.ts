// Keys, pointers and gamepads, as the console's four buttons.

import type { Display } from "./display";
import { find } from "./dom";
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
  listenOnTheScreen(display, send);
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
  find("#menu").addEventListener("click", () => send({ type: "back" }));
  // After a click, Space and Enter must be Action again, and not a second click.
  addEventListener("click", (event) => {
    if (isByPointer(event)) find("main").focus();
  });
}

/** Keyboards and screen readers click without a count. */
function isByPointer(click: MouseEvent): boolean {
  return click.detail > 0;
}

function listenForKeys(set: (button: Button, isDown: boolean) => void): void {
  addEventListener("keydown", (event) => {
    const button = KEYS[event.code];
    const clicksAControl =
      button === "action" && (event.target instanceof HTMLButtonElement || event.target instanceof HTMLAnchorElement);
    if (!button || clicksAControl || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    set(button, true);
  });
  addEventListener("keyup", (event) => {
    const button = KEYS[event.code];
    if (button) set(button, false);
  });
}

/** Letters count only where the console asks for a name. A button's key is left out, even where it has a letter. */
function listenForLetters(send: (message: Message) => void): void {
  addEventListener("keydown", ({ key, code, ctrlKey, metaKey }) => {
    if (KEYS[code] || ctrlKey || metaKey) return;
    if (key === "Backspace") send({ type: "erase" });
    else if (/^[\p{L}'-]$/u.test(key)) send({ type: "letter", letter: key });
  });
}

function listenOnTheScreen(display: Display, send: (message: Message) => void): void {
  const screen = find("#screen");
  const options = find("#options");
  let isPressing = false;
  /** The option that a pointer went down on or near, and where. */
  let aim: { option: HTMLElement; x: number; y: number } | undefined;
  // An option is taken on the release, since only then may a page open a file picker. A browser gives a near miss to
  // the closest button, so the console is asked what was really under the pointer.
  options.addEventListener("pointerup", ({ target }) => {
    if (target !== aim?.option) return;
    send({ type: "pointerDown", x: aim.x, y: aim.y });
    // Any message paints the next frame of a fade, which must not hold up the first.
    setTimeout(() => send({ type: "pointerUp" }));
  });
  options.addEventListener("click", (event) => {
    const wasTakenOnRelease = aim !== undefined && isByPointer(event);
    if (!wasTakenOnRelease) {
      const index = [...options.children].indexOf(event.target as Element);
      send({ type: "picked", index });
    }
    aim = undefined;
  });
  screen.addEventListener("pointerdown", (event) => {
    const option = event.target instanceof HTMLButtonElement ? event.target : undefined;
    aim = option?.hasAttribute("style") && event.button === 0 ? { option, ...display.pixelAt(event) } : undefined;
    isPressing = event.button === 0 && !option;
    if (!isPressing) return;
    screen.setPointerCapture(event.pointerId);
    send({ type: "pointerDown", ...display.pixelAt(event) });
  });
  screen.addEventListener("lostpointercapture", () => {
    if (isPressing) send({ type: "pointerUp" });
  });
  // The press may have put an option under the finger, which the click that follows a touch would take.
  screen.addEventListener("touchend", (event) => {
    if (isPressing && event.cancelable) event.preventDefault();
  });
  // A long press is how a finger holds Action.
  screen.addEventListener("contextmenu", (event) => event.preventDefault());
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
