// The games that the player has opened. They stay in the browser until they are removed.

import { type IDBPDatabase, openDB } from "idb";

import type { Contents, Files } from "./files";
import type { OpenedFiles } from "./protocol";

type Lot = [string, Contents][];

const STORE = "files";

export class Shelf {
  readonly #files: Files;
  readonly #open = new Map<string, { lot: Lot; opened: OpenedFiles }>();
  #database?: Promise<IDBPDatabase>;

  constructor(files: Files) {
    this.#files = files;
  }

  /** Gives all that was kept, the newest last. */
  async load(): Promise<OpenedFiles[]> {
    const { store } = (await this.#connect()).transaction(STORE);
    const [names, lots] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return (names as string[]).map((name, index) => this.add(lots[index] as Lot, name));
  }

  /** Names sort by time. */
  add(lot: Lot, name = `${Date.now()}-${Math.random()}`): OpenedFiles {
    const opened = { name, files: this.#files.add(lot) };
    this.#open.set(name, { lot, opened });
    return opened;
  }

  async keep(name: string): Promise<void> {
    const lot: Lot = [];
    for (const [path, contents] of this.#open.get(name)?.lot ?? []) {
      // A browser may store a picked file as a mere reference to the disk, which dies when the file is moved.
      lot.push([path, contents instanceof File ? await new Response(contents.stream()).blob() : contents]);
    }
    const database = await this.#connect();
    if (this.#open.has(name)) await database.put(STORE, lot, name);
  }

  async forget(name: string): Promise<void> {
    this.#files.remove(this.#open.get(name)?.opened.files ?? []);
    this.#open.delete(name);
    const database = await this.#connect();
    await database.delete(STORE, name);
  }

  #connect(): Promise<IDBPDatabase> {
    this.#database ??= openDB("dm-console-shelf", 1, { upgrade: (database) => database.createObjectStore(STORE) });
    return this.#database;
  }
}
