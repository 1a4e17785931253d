// Has the browser's Back close what is open before it leaves, by keeping one entry in its history meanwhile.

const OWN_STATE = "dm-console-open";

export class BackButton {
  #isAnythingOpen = false;
  /** The page has asked for a step back itself, and that has yet to come. */
  #isRewinding = false;

  constructor(close: () => void) {
    addEventListener("popstate", () => {
      const isThePlayers = !this.#isRewinding && history.state !== OWN_STATE;
      this.#isRewinding = false;
      if (isThePlayers && this.#isAnythingOpen) close();
      this.follow(this.#isAnythingOpen);
    });
  }

  follow(isAnythingOpen: boolean): void {
    this.#isAnythingOpen = isAnythingOpen;
    // The new screen is painted first.
    setTimeout(() => {
      if (this.#isRewinding || this.#isAnythingOpen === (history.state === OWN_STATE)) return;
      this.#isRewinding = !this.#isAnythingOpen;
      if (this.#isAnythingOpen) history.pushState(OWN_STATE, "");
      else history.back();
    });
  }
}
