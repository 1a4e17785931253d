// The table of every file that the console can name.

import { download, type Url } from "./manifest";
import type { FileId, NamedFile } from "./protocol";

/** The bytes of a story's own files, and of zips, are at hand, since the console reads them without waiting. */
export type Contents = Url | Blob | Uint8Array<ArrayBuffer>;

/** So many files that were fetched ahead are held until they are wanted. */
const MOST_AHEAD = 12;

export class Files {
  readonly #table = new Map<FileId, Contents>();
  readonly #ahead = new Map<FileId, Promise<Blob>>();
  #lastId = 0;
  /** Gets a file that is not in the table from its zip. */
  unpack?: (file: FileId) => Blob | undefined;

  /** It is called whenever a file could not be fetched. */
  onMissed?: () => void;

  add(files: Iterable<[string, Contents]>): NamedFile[] {
    return Array.from(files, ([name, contents]) => {
      this.#lastId += 1;
      this.#table.set(this.#lastId, contents);
      return { name, file: this.#lastId };
    });
  }

  remove(files: NamedFile[]): void {
    for (const { file } of files) this.#table.delete(file);
  }

  atHand(file: FileId): Uint8Array | undefined {
    const contents = this.#table.get(file);
    return contents instanceof Uint8Array ? contents : undefined;
  }

  blob(file: FileId): Promise<Blob> {
    return this.#ahead.get(file) ?? this.#load(file);
  }

  fetchAhead(file: FileId): void {
    const blob = this.blob(file);
    this.#ahead.set(file, blob);
    blob.catch(() => this.#ahead.delete(file));
    const oldest = [...this.#ahead.keys()].slice(0, -MOST_AHEAD);
    for (const evicted of oldest) this.#ahead.delete(evicted);
  }

  async #load(file: FileId): Promise<Blob> {
    let contents = this.#table.get(file);
    if (contents === undefined) {
      // Unpacking waits, so that the page which wants the file is painted first.
      await new Promise((resolve) => setTimeout(resolve));
      contents = this.unpack?.(file);
    }
    if (contents === undefined) throw new Error("the file is damaged or too large, or its game has been closed");
    if (typeof contents !== "string") return new Blob([contents]);
    try {
      const response = await download(contents);
      return await response.blob();
    } catch (error) {
      this.onMissed?.();
      throw error;
    }
  }
}
