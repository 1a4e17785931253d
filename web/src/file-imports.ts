// How a program reads a file without waiting. `crates/wasm/src/files.rs` is the other half.

import type { FileId } from "./protocol";
import type { Program } from "./wasm";

/** What an import returns, in place of a length, when there are no bytes to give. */
export const ABSENT = -1;

interface Reader {
  length(file: FileId): number | undefined;
  read(file: FileId, start: number, end: number): Uint8Array | undefined;
}

interface FileImports {
  /** Holds bytes for the program to take, and returns their length, or `ABSENT`. */
  give: (bytes: Uint8Array | undefined) => number;
  imports: WebAssembly.ModuleImports;
}

export function fileImports(program: () => Program, reader: Reader): FileImports {
  let result: Uint8Array | undefined;
  const give = (bytes: Uint8Array | undefined): number => {
    result = bytes;
    return bytes?.length ?? ABSENT;
  };
  const imports = {
    take_result: (address: number) => {
      const destination = program().bytes(address, result?.length ?? 0);
      destination.set(result ?? []);
    },
    file_length: (file: number) => reader.length(file) ?? ABSENT,
    read_file: (file: number, start: number, length: number) => give(reader.read(file, start, start + length)),
  };
  return { give, imports };
}
