// Checks the draft whenever it has changed, with at most one check under way.

import type { Draft, Snapshot } from "./draft";
import type { Checked } from "./protocol";
import type { Tools } from "./tools";
import { attempt } from "./widgets";

/** A check waits for this long a pause in the typing. */
const PAUSE_MS = 150;

export class Checker {
  /** The last check, with the draft that it was of. */
  last?: { checked: Checked; of: Snapshot };
  /** It is called only for a check of the draft as it still is. `isEdit` is false if only the pictures were opened since. */
  onChecked: (checked: Checked, isEdit: boolean) => void = () => undefined;
  readonly #draft: Draft;
  readonly #tools: Tools;
  #timer?: ReturnType<typeof setTimeout>;
  #running?: Promise<Checked>;

  constructor(draft: Draft, tools: Tools) {
    [this.#draft, this.#tools] = [draft, tools];
  }

  get isCurrent(): boolean {
    return this.last?.of === this.#draft.now;
  }

  schedule(): void {
    // An undo can bring back the very draft that was last checked, whose findings are no longer shown.
    if (this.isCurrent) this.last = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draft.isEmpty || attempt(() => this.current()), PAUSE_MS);
  }

  /** The findings of the draft as it now is. The tools then hold that game. */
  async current(): Promise<Checked> {
    while (!this.last || !this.isCurrent) await (this.#running ??= this.#check(true).finally(() => (this.#running = undefined)));
    return this.last.checked;
  }

  async #check(isEdit: boolean): Promise<Checked> {
    const of = this.#draft.now;
    const checked = await this.#tools.check(of.texts.mainFile, this.#draft.files());
    this.last = { checked, of };
    if (this.isCurrent) this.onChecked(checked, isEdit);
    if (this.isCurrent && checked.unopened > 0 && isEdit) attempt(() => this.#openPictures(of));
    return checked;
  }

  /** One at a time, so that an edit's check never waits for more than one. */
  async #openPictures(of: Snapshot): Promise<void> {
    try {
      while (this.#draft.now === of && (await this.#tools.ask("openAPicture", {})) > 0);
    } finally {
      // After a failure, this gives the new worker its game.
      if (this.#draft.now === of) await this.#check(false);
    }
  }
}
