// What the console asks for without waiting: its saves, in localStorage, the files of a story, where words start,
// and the order of titles.

import { fileImports } from "./file-imports";
import type { Files } from "./files";
import { PREFIX } from "./storage";
import type { Program } from "./wasm";

/** What an import returns when the storage fails. `crates/wasm/src/console/imports.rs` knows them. */
const FULL = -2;
const BLOCKED = -3;

type Saves = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** `onFirstSave` is called once, after the console has returned. */
export function consoleImports(
  program: () => Program,
  files: Files,
  saves: () => Saves,
  onFirstSave: () => void,
): WebAssembly.Imports {
  const { give, imports } = fileImports(program, {
    length: (file) => files.atHand(file)?.length,
    read: (file, start, end) => files.atHand(file)?.subarray(start, end),
  });
  const giveText = (text: string | null): number => give(text === null ? undefined : new TextEncoder().encode(text));
  const key = (address: number, length: number): string => PREFIX + program().text(address, length);
  // Where storage is blocked, even naming `localStorage` throws.
  const attempt = (work: () => number | void): number => {
    try {
      return work() ?? 0;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  };
  let hasSaved = false;
  const write = (name: string, json: string): void => {
    saves().setItem(name, json);
    if (hasSaved || !name.startsWith(`${PREFIX}saves/`)) return;
    hasSaved = true;
    setTimeout(onFirstSave);
  };
  const ownKeys = (): string[] => {
    const keys = Array.from({ length: saves().length }, (_, index) => saves().key(index) ?? "");
    return keys.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
  };
  const page = {
    ...imports,
    find_words: (text: number, length: number) => giveText(JSON.stringify(wordStarts(program().text(text, length)))),
    sort_titles: (json: number, length: number) => {
      const [language, titles] = JSON.parse(program().text(json, length)) as [string, string[]];
      return giveText(JSON.stringify(alphabeticalOrder(language, titles)));
    },
    list_stored: () => attempt(() => giveText(ownKeys().join("\n"))),
    read_stored: (name: number, length: number) => attempt(() => giveText(saves().getItem(key(name, length)))),
    write_stored: (name: number, length: number, json: number, jsonLength: number) =>
      attempt(() => write(key(name, length), program().text(json, jsonLength))),
    erase_stored: (name: number, length: number) => attempt(() => saves().removeItem(key(name, length))),
  };
  return { page };
}

/** The UTF-8 offsets of the words that follow another with no space between, as in Thai. */
function wordStarts(text: string): number[] {
  const starts: number[] = [];
  const encoder = new TextEncoder();
  let offset = 0;
  let followsAWord = false;
  for (const { segment, isWordLike = false } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    if (isWordLike && followsAWord) starts.push(offset);
    offset += encoder.encode(segment).length;
    followsAWord = isWordLike;
  }
  return starts;
}

function alphabeticalOrder(language: string, titles: string[]): number[] {
  const collator = new Intl.Collator(language, { numeric: true });
  return [...titles.entries()].sort(([, one], [, other]) => collator.compare(one, other)).map(([index]) => index);
}

/** For a console whose games must leave no trace in the player's own saves. */
export function savesInMemory(): Saves {
  const values = new Map<string, string>();
  return {
    get length() {
      return values.size;
    },
    key: (index) => [...values.keys()][index] ?? null,
    getItem: (name) => values.get(name) ?? null,
    setItem: (name, value) => {
      values.set(name, value);
    },
    removeItem: (name) => {
      values.delete(name);
    },
  };
}
