// The game that is being written. Every change is stored in the browser at once.

import { createStore, get, getMany, set, setMany, type UseStore } from "idb-keyval";

import type { DraftFile } from "../trial";
import type { Texts } from "./protocol";

export interface Snapshot {
  texts: Texts;
  media: Record<string, Blob>;
}

export const EMPTY: Snapshot = { texts: { mainFile: "", files: {} }, media: {} };

export class Draft {
  /** It is never changed in place, so it can be kept to go back to, and compared by identity. */
  now = EMPTY;
  onChange = (): void => undefined;
  onStorageFailure: (error: unknown) => void = () => undefined;
  #files = new Map<string, DraftFile>();
  #lastVersion = 0;
  #store?: UseStore;
  #storedMedia?: Snapshot["media"];
  readonly #otherTabs = new BroadcastChannel("dm-console-workbench");

  get isEmpty(): boolean {
    return this.now.texts.mainFile === "";
  }

  /** Takes up the stored draft, and follows it from then on, so that a second tab never stores an older one over it. */
  async restore(): Promise<void> {
    const load = async (): Promise<void> => {
      this.#store ??= createStore("dm-console-workbench", "draft");
      const [texts, media] = await getMany<unknown>(["texts", "media"], this.#store);
      this.now = { texts: texts ?? EMPTY.texts, media: media ?? EMPTY.media } as Snapshot;
      this.#storedMedia = this.now.media;
    };
    const follow = (): Promise<void> => load().catch(this.onStorageFailure).then(this.onChange);
    this.#otherTabs.onmessage = follow;
    await follow();
  }

  set(snapshot: Snapshot): void {
    this.now = snapshot;
    this.#save().catch(this.onStorageFailure);
    this.onChange();
  }

  /** What the author has typed of an idea, which comes before any game. */
  async storedIdea(): Promise<string> {
    return (await get<string>("idea", this.#store)) ?? "";
  }

  storeIdea(idea: string): void {
    set("idea", idea, this.#store).catch(this.onStorageFailure);
  }

  setTexts(files: Record<string, string>): void {
    this.set({ ...this.now, texts: { ...this.now.texts, files: { ...this.now.texts.files, ...files } } });
  }

  files(): DraftFile[] {
    const versioned = ([name, contents]: [string, string | Blob]): [string, DraftFile] => {
      const known = this.#files.get(name);
      return [name, known?.contents === contents ? known : { name, version: ++this.#lastVersion, contents }];
    };
    this.#files = new Map(Object.entries({ ...this.now.media, ...this.now.texts.files }).map(versioned));
    return [...this.#files.values()];
  }

  async #save(): Promise<void> {
    const { texts, media } = this.now;
    // The media may be large, so it is not written again for each key that is pressed.
    const entries: [string, unknown][] = media === this.#storedMedia ? [["texts", texts]] : [["texts", texts], ["media", media]];
    await setMany(entries, this.#store);
    this.#storedMedia = media;
    this.#otherTabs.postMessage("changed");
  }
}
