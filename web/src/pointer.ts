// Fingers and mice on the screen. The console is told where they are, and itself tells a tap from a swipe.

import type { Display } from "./display";
import { find } from "./dom";
import type { Message } from "./protocol";

/** The finger that is followed. Any other is ignored until it lifts. */
let finger: number | undefined;

export function isTouched(): boolean {
  return finger !== undefined;
}

/** Keyboards and screen readers click without a count. */
export function isByPointer(click: MouseEvent): boolean {
  return click.detail > 0;
}

export function listenForPointers(display: Display, send: (message: Message) => void): void {
  const screen = find("#screen");
  const options = find("#options");
  const isOnTheField = ({ target }: Event): boolean => target instanceof HTMLInputElement;
  let isPressing = false;
  /** The option that a mouse went down on, and where. */
  let aim: { option: HTMLElement; x: number; y: number } | undefined;

  screen.addEventListener("pointerdown", (event) => {
    if (isOnTheField(event) || event.button !== 0) return;
    const at = display.pixelAt(event);
    if (event.pointerType !== "mouse") {
      if (!event.isPrimary) return;
      finger = event.pointerId;
      // The target may have left the document by then, and the event would reach no other listener.
      event.target?.addEventListener("touchend", preventTheClick, { once: true });
      return send({ type: "finger", finger: { does: "down", ...at } });
    }
    aim = event.target instanceof HTMLButtonElement ? { option: event.target, ...at } : undefined;
    isPressing = !aim;
    if (!isPressing) return;
    screen.setPointerCapture(event.pointerId);
    send({ type: "pointerDown", ...at });
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) send({ type: "finger", finger: { does: "move", ...display.pixelAt(event) } });
  });
  for (const [type, does] of [
    ["pointerup", "up"],
    ["pointercancel", "cancel"],
  ] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (pointerId !== finger) return;
      finger = undefined;
      send({ type: "finger", finger: { does } });
    });
  }
  screen.addEventListener("lostpointercapture", () => {
    if (isPressing) send({ type: "pointerUp" });
    isPressing = false;
  });
  options.addEventListener("click", (event) => {
    if (aim && isByPointer(event)) {
      // An option is taken on the release, since only then may a page open a file picker.
      send({ type: "pointerDown", x: aim.x, y: aim.y });
      // Any message paints the next frame of a fade, which must not hold up the first.
      setTimeout(() => send({ type: "pointerUp" }));
    } else {
      send({ type: "picked", index: [...options.children].indexOf(event.target as Element) });
    }
    aim = undefined;
  });
  // A long press is how a finger holds Action.
  screen.addEventListener("contextmenu", (event) => isOnTheField(event) || event.preventDefault());
}

/** A tap may have put an option or a field under the finger, which the click that follows a touch would take. */
function preventTheClick(touchEnd: Event): void {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}
