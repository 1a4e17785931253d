// One draft with all its versions. It changes at once, and the storage follows, so a full disk loses nothing that is on
// the page.

import { thisTab } from "./browser-tab";
import {
  type Database,
  type Details,
  type DraftRecord,
  type Head,
  newId,
  type NewVersion,
  StoredMedia,
  type Version,
} from "./database";
import { EMPTY, type Snapshot } from "./snapshot";

/** A spell of typing ends with a pause as long as this. */
const PAUSE_MS = 2000;

export class DraftHistory {
  id = newId();
  now = EMPTY;
  versions: Version[] = [];
  details: Details = {};
  #head: Head = { current: -1, undone: [], changedAt: 0, revision: 0 };
  #media = new StoredMedia();
  /** The version that the next key changes, unless it comes too late. */
  #spell?: NewVersion;
  // These three have yet to be stored.
  readonly #newVersions = new Map<number, NewVersion>();
  #newDetails?: Details;
  #hasMoved = false;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  static async open(database: Database, id: string): Promise<DraftHistory | undefined> {
    const history = Object.assign(new DraftHistory(database), { id });
    return (await history.follow()) ? history : undefined;
  }

  get record(): DraftRecord {
    return { id: this.id, ...this.details, ...this.#head };
  }

  get isStored(): boolean {
    return !this.#hasMoved && this.#newDetails === undefined;
  }

  get current(): Version | undefined {
    return this.versions[this.#head.current];
  }

  get lastUndone(): Version | undefined {
    return this.versions[this.#head.undone.at(-1) ?? -1];
  }

  add(snapshot: Snapshot, label: string): NewVersion {
    const version = {
      number: this.versions.length,
      parent: this.current?.number ?? null,
      at: Date.now(),
      label,
      tab: thisTab.id,
    };
    return this.#put({ version, snapshot, parentSnapshot: this.now });
  }

  /** Adds to the spell of typing, or begins one. */
  type(snapshot: Snapshot, label: string): void {
    const spell = this.#spell;
    const goesOn = spell?.version.label === label && Date.now() - spell.version.at < PAUSE_MS;
    this.#spell = goesOn
      ? this.#put({ ...spell, snapshot, version: { ...spell.version, at: Date.now() } })
      : this.add(snapshot, label);
  }

  async snapshotOf(number: number): Promise<Snapshot> {
    const unstored = [...this.#newVersions.values()];
    const atHand =
      this.#newVersions.get(number)?.snapshot ??
      unstored.find(({ version }) => version.parent === number)?.parentSnapshot;
    return atHand ?? this.#database.readVersion(this.id, number, this.#media);
  }

  /** `snapshot` is that of the current version's parent. */
  undo(parent: number, snapshot: Snapshot): void {
    this.#moveTo(parent, snapshot, [...this.#head.undone, this.#head.current]);
  }

  /** `snapshot` is that of the version that was last undone. */
  redo(number: number, snapshot: Snapshot): void {
    this.#moveTo(number, snapshot, this.#head.undone.slice(0, -1));
  }

  endTheSpell(): void {
    this.#spell = undefined;
  }

  setDetails(details: Details): void {
    this.details = { ...this.details, ...details };
    this.#newDetails = { ...this.#newDetails, ...details };
  }

  /**
   * Takes up what another tab has stored, unless this one has news of its own. It gives false if the draft is not in
   * the storage.
   */
  async follow(): Promise<boolean> {
    const head = this.#head;
    const stored = await this.#database.read(this.id, this.#media);
    if (!stored || !this.isStored || head !== this.#head) return stored !== undefined;
    const { title, isInTheBin, downloaded, current, undone, changedAt, revision } = stored.record;
    this.details = { title, isInTheBin, downloaded };
    if (revision === head.revision) return true;
    this.#head = { current, undone, changedAt, revision };
    this.versions = stored.versions;
    this.now = stored.snapshot;
    this.endTheSpell();
    return true;
  }

  /** Stores a part of what is new. Call it again until `isStored`, and never twice at once. */
  async store(): Promise<void> {
    if (this.#hasMoved) await this.#storeVersions();
    else await this.#storeDetails();
  }

  async #storeVersions(): Promise<void> {
    const head = this.#head;
    const versions = [...this.#newVersions.values()];
    const revision = head.revision + 1;
    const isWritten = await this.#database.write(this.id, { ...head, revision }, versions, this.#media);
    if (!isWritten) return this.#resolveConflict();
    for (const stored of versions) {
      if (this.#newVersions.get(stored.version.number) === stored) this.#newVersions.delete(stored.version.number);
    }
    this.#hasMoved = head !== this.#head;
    this.#head = { ...this.#head, revision };
  }

  async #storeDetails(): Promise<void> {
    const details = this.#newDetails;
    await this.#database.setDetails(this.id, details ?? {});
    if (details === this.#newDetails) this.#newDetails = undefined;
  }

  /**
   * Another tab has changed the draft first, or has erased it. What this tab has made since goes on as a draft of its
   * own.
   */
  async #resolveConflict(): Promise<void> {
    const unstored = [...this.#newVersions.values()];
    if (unstored.length === 0) {
      this.#hasMoved = false;
      this.#newDetails = undefined;
      if (await this.follow()) return;
    }
    const { now, details } = this;
    const own = [...this.#newVersions.values()];
    this.id = newId();
    this.now = EMPTY;
    this.versions = [];
    this.details = {};
    this.#head = { current: -1, undone: [], changedAt: 0, revision: 0 };
    this.#media = new StoredMedia();
    this.#newVersions.clear();
    this.setDetails({ title: details.title });
    if (own[0] && own[0].parentSnapshot !== EMPTY) {
      this.add(own[0].parentSnapshot, "Copied from the draft that another tab has");
    }
    for (const { snapshot, version } of own) this.add(snapshot, version.label);
    if (this.now !== now) this.add(now, "Went back to an earlier version");
  }

  #put(made: NewVersion): NewVersion {
    this.versions[made.version.number] = made.version;
    this.#newVersions.set(made.version.number, made);
    this.#moveTo(made.version.number, made.snapshot, []);
    return made;
  }

  #moveTo(current: number, snapshot: Snapshot, undone: number[]): void {
    this.#head = { ...this.#head, current, undone, changedAt: Date.now() };
    this.now = snapshot;
    this.details = { ...this.details, isInTheBin: false };
    this.#hasMoved = true;
    this.endTheSpell();
  }
}
