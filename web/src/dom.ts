// The parts of `body.html`.

export function find<T extends HTMLElement = HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Covers the screen with a message of the page's own; with none, uncovers it. */
export function showMessage(words?: string): void {
  const message = find("#message");
  message.textContent = words ?? "";
  message.hidden = words === undefined;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
