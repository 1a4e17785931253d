// The drafts in the browser's storage. `docs/workbench.md` describes the format.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

import type { Texts } from "../../protocol";
import { type Change, changeBetween, EMPTY, replayed, type Snapshot } from "./snapshot";

const FORMAT = 2;
/** Every version with a multiple of this number is stored whole, so that none takes long to read. */
const WHOLE_EVERY = 50;

/** What the shelf shows of a draft. Any tab may set these at any time. */
export interface Details {
  title?: string;
  isInTheBin?: boolean;
  downloaded?: { at: number; version: number };
}

/** Where a draft stands in its history. */
export interface Head {
  current: number;
  /** The versions that have been undone, the last one last. */
  undone: number[];
  changedAt: number;
  /** Counts the writes, so that a tab can tell that another has been first. */
  revision: number;
}

export type DraftRecord = { id: string } & Details & Head;

export interface Version {
  /** A draft's versions count from 0. */
  number: number;
  /** The version that it was made from. */
  parent: number | null;
  at: number;
  /** What the author did. */
  label: string;
  /** The browser tab that made it. */
  tab: string;
}

/** A version that has yet to be stored. */
export interface NewVersion {
  version: Version;
  snapshot: Snapshot;
  parentSnapshot: Snapshot;
}

type Key<Part> = [draft: string, Part];

interface Schema extends DBSchema {
  /** Format 1 had only this store, with the one draft's `texts` and `media`. */
  draft: { key: "idea" | "texts" | "media"; value: string | Texts | Snapshot["media"] };
  drafts: { key: string; value: DraftRecord };
  versions: { key: Key<number>; value: Version };
  /** `base` is the version that the change is made to. */
  changes: { key: Key<number>; value: Change<string> & { base: number | null } };
  media: { key: Key<string>; value: Blob };
}

const STORES = ["draft", "drafts", "versions", "changes", "media"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** One draft's stored media. A file keeps its blob, so that it is stored once and is not checked again at each Undo. */
export class StoredMedia {
  readonly ids = new WeakMap<Blob, string>();
  readonly blobs = new Map<string, Blob>();

  note(id: string, blob: Blob): void {
    this.ids.set(blob, id);
    this.blobs.set(id, blob);
  }
}

export class Database {
  /** Called while a tab with an earlier workbench holds the database. */
  onBlocked = (): void => undefined;
  #connection?: Promise<IDBPDatabase<Schema>>;

  async list(): Promise<DraftRecord[]> {
    const database = await this.#open();
    return database.getAll("drafts");
  }

  /** The draft as it stands, if it is there. */
  async read(
    id: string,
    media: StoredMedia,
  ): Promise<{ record: DraftRecord; versions: Version[]; snapshot: Snapshot } | undefined> {
    const database = await this.#open();
    const reading = database.transaction(STORES);
    const record = await reading.objectStore("drafts").get(id);
    if (!record) return undefined;
    const versions = await reading.objectStore("versions").getAll(allOf(id));
    return { record, versions, snapshot: await readVersion(reading, id, record.current, media) };
  }

  async readVersion(id: string, number: number, media: StoredMedia): Promise<Snapshot> {
    const database = await this.#open();
    return readVersion(database.transaction(STORES), id, number, media);
  }

  /** Stores all of it or nothing. It gives false if the stored revision is not the one before this head's. */
  async write(id: string, head: Head, versions: NewVersion[], media: StoredMedia): Promise<boolean> {
    const added = new StoredMedia();
    const isWritten = await this.#writing(async (writing) => {
      const stored = await writing.objectStore("drafts").get(id);
      if ((stored?.revision ?? 0) !== head.revision - 1) return false;
      await writing.objectStore("drafts").put({ ...stored, ...head, id, isInTheBin: false });
      for (const version of versions) await writeVersion(writing, id, version, media, added);
      return true;
    });
    for (const [mediaId, blob] of added.blobs) media.note(mediaId, blob);
    return isWritten;
  }

  setDetails(id: string, details: Details): Promise<void> {
    return this.#writing(async (writing) => {
      const stored = await writing.objectStore("drafts").get(id);
      if (stored) await writing.objectStore("drafts").put({ ...stored, ...details });
    });
  }

  /** A draft that is not in the bin stays, since another tab has worked on it meanwhile. */
  erase(id: string): Promise<void> {
    return this.#writing(async (writing) => {
      const stored = await writing.objectStore("drafts").get(id);
      if (!stored?.isInTheBin) return;
      await writing.objectStore("drafts").delete(id);
      for (const store of ["versions", "changes", "media"] as const) await writing.objectStore(store).delete(allOf(id));
    });
  }

  /** What the author has typed of an idea, which comes before any draft. */
  async idea(): Promise<string> {
    const database = await this.#open();
    const idea = (await database.get("draft", "idea")) as string | undefined;
    return idea ?? "";
  }

  async setIdea(idea: string): Promise<void> {
    const database = await this.#open();
    await database.put("draft", idea, "idea");
  }

  /** Moves a draft of format 1 to the shelf. A workbench file from that release may store another at any time. */
  migrate(): Promise<void> {
    return this.#writing(async (writing) => {
      const old = writing.objectStore("draft");
      const texts = (await old.get("texts")) as Texts | undefined;
      if (!texts?.mainFile) return;
      const media = ((await old.get("media")) as Snapshot["media"] | undefined) ?? {};
      const id = newId();
      const version = { number: 0, parent: null, at: Date.now(), label: "Kept by an earlier workbench", tab: "" };
      await writing.objectStore("drafts").put({ id, current: 0, undone: [], changedAt: version.at, revision: 1 });
      await writeVersion(
        writing,
        id,
        { version, snapshot: { texts, media }, parentSnapshot: EMPTY },
        new StoredMedia(),
        new StoredMedia(),
      );
      await old.delete("texts");
      await old.delete("media");
    });
  }

  async #writing<Result>(write: (writing: Writing) => Promise<Result>): Promise<Result> {
    const database = await this.#open();
    const writing = database.transaction(STORES, "readwrite", { durability: "strict" });
    const wholeOrNothing = write(writing).catch((error: unknown) => {
      // A failed request has ended the transaction already, but a thrown error has not.
      if (!writing.error) writing.abort();
      throw error;
    });
    const [result] = await Promise.all([wholeOrNothing, writing.done]);
    return result;
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.#connection = undefined;
    };
    this.#connection ??= openDB<Schema>("dm-console-workbench", FORMAT, {
      upgrade(database) {
        for (const store of STORES.filter((name) => !database.objectStoreNames.contains(name))) {
          database.createObjectStore(store, store === "drafts" ? { keyPath: "id" } : {});
        }
      },
      blocked: () => this.onBlocked(),
      // A later workbench, in another tab, is waiting to upgrade it.
      blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
      terminated: forget,
    });
    this.#connection.catch(forget);
    return this.#connection;
  }
}

function allOf(id: string): IDBKeyRange {
  // An array is a greater key than any number or string.
  return IDBKeyRange.bound([id], [id, []]);
}

async function readVersion(
  reading: IDBPTransaction<Schema, typeof STORES>,
  id: string,
  number: number,
  stored: StoredMedia,
): Promise<Snapshot> {
  const changes = [];
  let next: number | null = number;
  while (next !== null) {
    const change: Schema["changes"]["value"] | undefined = await reading.objectStore("changes").get([id, next]);
    if (!change) throw new Error("this browser no longer has that version");
    changes.unshift(change);
    next = change.base;
  }
  const { texts, media } = replayed(changes);
  const readMedia = async ([path, mediaId]: [string, string]): Promise<[string, Blob]> => {
    const blob = stored.blobs.get(mediaId) ?? (await reading.objectStore("media").get([id, mediaId]));
    if (!blob) throw new Error(`this browser no longer has ${path}`);
    stored.note(mediaId, blob);
    return [path, blob];
  };
  return { texts, media: Object.fromEntries(await Promise.all([...media].map(readMedia))) };
}

async function writeVersion(
  writing: Writing,
  id: string,
  { version, snapshot, parentSnapshot }: NewVersion,
  stored: StoredMedia,
  added: StoredMedia,
): Promise<void> {
  const base = version.number % WHOLE_EVERY === 0 ? null : version.parent;
  const change = changeBetween(base === null ? EMPTY : parentSnapshot, snapshot);
  const media: Change<string>["media"] = [];
  for (const [path, blob] of change.media) {
    let mediaId = blob && (stored.ids.get(blob) ?? added.ids.get(blob));
    if (blob && !mediaId) {
      mediaId = newId();
      added.note(mediaId, blob);
      await writing.objectStore("media").put(blob, [id, mediaId]);
    }
    media.push([path, mediaId ?? null]);
  }
  await writing.objectStore("changes").put({ ...change, media, base }, [id, version.number]);
  await writing.objectStore("versions").put(version, [id, version.number]);
}
