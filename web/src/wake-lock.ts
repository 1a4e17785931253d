// Keeps a phone from locking itself while a story is being told, since that would hide the page and stop the sound.

/** This is longer than the silence in which a bedtime story waits for a choice. */
const HELD_AFTER_MS = 30_000;

export class WakeLock {
  #lock?: Promise<WakeLockSentinel | undefined>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    // The browser lets go of the lock when the page is hidden.
    document.addEventListener("visibilitychange", () => this.#release());
  }

  follow(isSpeaking: boolean): void {
    if (isSpeaking) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      if ("wakeLock" in navigator) this.#lock ??= navigator.wakeLock.request("screen").catch(() => undefined);
    } else if (this.#lock) {
      this.#timer ??= setTimeout(() => this.#release(), HELD_AFTER_MS);
    }
  }

  #release(): void {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
