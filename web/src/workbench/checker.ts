// Checks the draft whenever it has changed, with at most one check under way.

import type { Draft } from "./drafts/draft";
import type { Snapshot } from "./drafts/snapshot";
import type { Checked } from "../protocol";
import type { Tools } from "./tools";
import { attempt } from "./widgets";

/** A check waits for this long a pause in the typing. */
const PAUSE_MS = 150;
/** Every browser accepts this rate, and a sound that is decoded to it needs the least memory. */
const LOWEST_SAMPLE_RATE = 8000;

export class Checker {
  /** The last check, with the draft that it was of. */
  last?: { checked: Checked; of: Snapshot };
  /**
   * Called after a check, unless the draft has changed meanwhile. `isEdit` is false for the one after opening media.
   */
  onChecked: (checked: Checked, isEdit: boolean) => void = () => undefined;
  readonly #draft: Draft;
  readonly #tools: Tools;
  #timer?: ReturnType<typeof setTimeout>;
  #running?: Promise<Checked>;

  constructor(draft: Draft, tools: Tools) {
    this.#draft = draft;
    this.#tools = tools;
  }

  get isCurrent(): boolean {
    return this.last?.of === this.#draft.now;
  }

  schedule(): void {
    // An undo can bring back the very draft that was last checked, whose findings are no longer shown.
    if (this.isCurrent) this.last = undefined;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.#draft.isEmpty) attempt(() => this.current());
    }, PAUSE_MS);
  }

  /** The findings of the draft as it now is. The tools then hold that game. */
  async current(): Promise<Checked> {
    while (!this.last || !this.isCurrent) {
      this.#running ??= this.#check(true).finally(() => {
        this.#running = undefined;
      });
      await this.#running;
    }
    return this.last.checked;
  }

  async #check(isEdit: boolean): Promise<Checked> {
    const of = this.#draft.now;
    const checked = await this.#tools.check(of.texts.mainFile, this.#draft.files());
    this.last = { checked, of };
    if (this.isCurrent) this.onChecked(checked, isEdit);
    if (this.isCurrent && hasUnopenedMedia(checked) && isEdit) attempt(() => this.#openMedia(of, checked));
    return checked;
  }

  /** Opens the pictures and sounds one at a time, so that an edit's check never waits for more than one. */
  async #openMedia(of: Snapshot, { unopenedSounds }: Checked): Promise<void> {
    try {
      while (this.#draft.now === of) {
        const picturesLeft = await this.#tools.ask("openAPicture", {});
        if (picturesLeft === 0) break;
      }
      const sounds = new Set(unopenedSounds);
      for (const { name, version, contents } of this.#draft.files().filter((file) => sounds.has(file.name))) {
        if (this.#draft.now !== of) return;
        await this.#tools.ask("noteASound", {
          file: { name, file: version },
          isPlayable: await isPlayable(new Blob([contents])),
        });
      }
    } finally {
      // After a failure, this gives the new worker its game.
      if (this.#draft.now === of) await this.#check(false);
    }
  }
}

export function hasUnopenedMedia({ unopenedPictures, unopenedSounds }: Checked): boolean {
  return unopenedPictures > 0 || unopenedSounds.length > 0;
}

async function isPlayable(sound: Blob): Promise<boolean> {
  const decoding = new OfflineAudioContext(1, 1, LOWEST_SAMPLE_RATE).decodeAudioData(await sound.arrayBuffer());
  return decoding.then(
    () => true,
    () => false,
  );
}
