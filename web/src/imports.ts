// What the console asks for without waiting: its saves, in localStorage, and the files of a story.

import type { Files } from "./files";
import type { Program } from "./wasm";

/** Other programs share the origin, on a disk as on itch.io. */
const PREFIX = "dm-console:";
/** A function that gives bytes returns their length, or one of these. `wasm/src/console/imports.rs` has them too. */
const [ABSENT, FULL, BLOCKED] = [-1, -2, -3];

export function consoleImports(program: () => Program, files: Files): WebAssembly.Imports {
  let result: Uint8Array | undefined;
  const give = (bytes: Uint8Array | undefined): number => (result = bytes)?.length ?? ABSENT;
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
  const ownKeys = (): string[] => Object.keys(localStorage).flatMap((name) => (name.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
  // The zip crate links wasm-bindgen for its encryption, which is never used.
  const unused = new Proxy({}, { get: () => () => 0 });
  return {
    __wbindgen_placeholder__: unused,
    __wbindgen_externref_xform__: unused,
    page: {
      take_result: (address: number) => void program().bytes(address, result?.length ?? 0).set(result ?? []),
      file_length: (file: number) => files.atHand(file)?.length ?? ABSENT,
      read_file: (file: number, start: number, length: number) => give(files.atHand(file)?.subarray(start, start + length)),
      list_stored: () => attempt(() => giveText(ownKeys().join("\n"))),
      read_stored: (name: number, length: number) => attempt(() => giveText(localStorage.getItem(key(name, length)))),
      write_stored: (name: number, length: number, json: number, jsonLength: number) =>
        attempt(() => localStorage.setItem(key(name, length), program().text(json, jsonLength))),
      erase_stored: (name: number, length: number) => attempt(() => localStorage.removeItem(key(name, length))),
    },
  };
}
