// The draft that this tab shows, and every way in which it changes.

import type { DraftFile } from "../../playtest";
import { isAnotherOpenTab, thisTab } from "./browser-tab";
import type { Version } from "./database";
import { DraftHistory } from "./history";
import { Shelf } from "./shelf";
import { EMPTY, isSame, type Snapshot, withTexts } from "./snapshot";

/** What has become of the draft: it has changed, another is shown, or only its place on the shelf is new. */
export type DraftEvent = "changed" | "switched" | "stored" | "forked";

export class Draft {
  readonly shelf = new Shelf();
  /** The first screen shows no draft, and so has no history. */
  history?: DraftHistory;
  readonly #listeners: ((event: DraftEvent) => void)[] = [];
  /** The snapshot that the listeners know of. */
  #announced = EMPTY;
  #files = new Map<string, DraftFile>();
  #lastFileVersion = 0;
  /** Steps through the history wait for the storage, and so for each other. */
  #steps: Promise<unknown> = Promise.resolve();

  constructor() {
    this.shelf.onStored = (history, hasForked) =>
      this.#announce(hasForked && history === this.history ? "forked" : "stored");
    this.shelf.onChangedElsewhere = () => void this.#inTurn(() => this.#follow()).catch(console.warn);
  }

  get now(): Snapshot {
    return this.history?.now ?? EMPTY;
  }

  get isEmpty(): boolean {
    return this.history === undefined;
  }

  listen(listener: (event: DraftEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Shows what this tab showed before a reload, or else the draft that was changed last. */
  async resume(): Promise<void> {
    await thisTab.introduce();
    try {
      await this.shelf.database.migrate();
    } catch (error) {
      this.shelf.failure = error;
    }
    const drafts = (await this.shelf.list()).filter(({ isInTheBin }) => !isInTheBin);
    const wanted = thisTab.draft === undefined ? drafts[0] : drafts.find(({ id }) => id === thisTab.draft);
    try {
      if (wanted && this.isEmpty) await this.open(wanted.id);
    } finally {
      if (this.isEmpty) this.close();
    }
  }

  async open(id: string): Promise<void> {
    const history = await this.shelf.open(id);
    if (!history) throw new Error("that draft has been erased");
    this.#show(history);
  }

  close(): void {
    this.#show(undefined);
  }

  /** Begins another draft. The one that was shown stays on the shelf. */
  begin(snapshot: Snapshot, label: string): void {
    const history = new DraftHistory(this.shelf.database);
    history.add(snapshot, label);
    this.shelf.keep(history);
    this.#show(history);
  }

  /** Adds a version, unless it would be the same as this one. */
  set(snapshot: Snapshot, label: string): void {
    if (!isSame(snapshot, this.now)) this.#alter((history) => history.add(snapshot, label));
  }

  /** For a change that takes a while to work out. It is worked out again if the draft has changed meanwhile. */
  async change<Made extends { snapshot: Snapshot; label: string }>(
    make: (snapshot: Snapshot) => Promise<Made>,
  ): Promise<Made> {
    const history = this.history;
    for (;;) {
      const before = this.now;
      const made = await make(before);
      if (this.history !== history) throw new Error("another draft was opened meanwhile");
      if (this.now !== before) continue;
      this.set(made.snapshot, made.label);
      return made;
    }
  }

  type(file: string, text: string): void {
    this.#alter((history) => history.type(withTexts(this.now, { [file]: text }), `Typed in ${file}`));
  }

  /** Gives the version that has been undone, if there was one to undo. */
  undo(): Promise<Version | undefined> {
    return this.#inTurn(async () => {
      const version = this.history?.current;
      if (!version || version.parent === null) return undefined;
      const { parent } = version;
      return this.#step(version, parent, (history, snapshot) => history.undo(parent, snapshot));
    });
  }

  redo(): Promise<Version | undefined> {
    return this.#inTurn(async () => {
      const version = this.history?.lastUndone;
      if (!version) return undefined;
      return this.#step(version, version.number, (history, snapshot) => history.redo(version.number, snapshot));
    });
  }

  /** The version becomes the newest, so that this too can be undone. */
  async restore({ number }: Version, label: string): Promise<void> {
    const history = this.history;
    if (history) await this.change(async () => ({ snapshot: await history.snapshotOf(number), label }));
  }

  noteTheTitle(title: string): void {
    if (title !== this.history?.details.title) this.#alter((history) => history.setDetails({ title }));
  }

  /** Call it as the download begins. It gives what to call once that has succeeded. */
  noteADownload(): () => void {
    const history = this.history;
    const version = history?.current?.number ?? 0;
    history?.endTheSpell();
    return () => this.#alter((own) => own.setDetails({ downloaded: { at: Date.now(), version } }), history);
  }

  files(): DraftFile[] {
    const versioned = ([name, contents]: [string, string | Blob]): [string, DraftFile] => {
      const known = this.#files.get(name);
      if (known?.contents === contents) return [name, known];
      this.#lastFileVersion += 1;
      return [name, { name, version: this.#lastFileVersion, contents }];
    };
    this.#files = new Map(Object.entries({ ...this.now.media, ...this.now.texts.files }).map(versioned));
    return [...this.#files.values()];
  }

  /**
   * Undoes or redoes `version`, by going to the one with the number `target`. A key that is pressed meanwhile comes
   * first.
   */
  async #step(
    version: Version,
    target: number,
    go: (history: DraftHistory, snapshot: Snapshot) => void,
  ): Promise<Version | undefined> {
    const before = this.now;
    const snapshot = await this.history?.snapshotOf(target);
    if (await isAnotherOpenTab(version.tab)) {
      throw new Error(
        "that change was made in another tab, which is still open. Use that tab, or restore a version under History",
      );
    }
    if (!snapshot || this.now !== before) return undefined;
    this.#alter((history) => go(history, snapshot));
    return version;
  }

  async #follow(): Promise<void> {
    await this.history?.follow();
    this.#announce("stored");
  }

  #inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#steps.then(step);
    this.#steps = result.catch(() => undefined);
    return result;
  }

  #alter(alter: (history: DraftHistory) => void, history = this.history): void {
    if (!history) return;
    alter(history);
    this.shelf.keep(history);
    this.#announce("stored");
  }

  #show(history: DraftHistory | undefined): void {
    this.history = history;
    this.#announce("switched");
  }

  #announce(event: DraftEvent): void {
    const hasChanged = this.now !== this.#announced;
    this.#announced = this.now;
    if (event === "switched" || event === "forked") thisTab.draft = this.history?.id ?? null;
    const told = event === "stored" && hasChanged ? "changed" : event;
    for (const listener of this.#listeners) listener(told);
  }
}
