// The worker that the author tools run in, so that typing never waits for a check.

import { fileImports } from "../file-imports";
import { Program } from "../wasm";
import type { FromTheWorker, ToTheWorker } from "../workbench/calls";

/** A read of no more than this looks at a file's signature, and is not worth loading the file for. */
const MOST_PEEKED = 512;

let program: Program;
let table = new Map<number, string | Blob>();
/** The file that was last read is kept, since a zip is read in many small parts, and each read of a blob is slow. */
let loaded: { file: number; bytes: Uint8Array } | undefined;
let given: [string, Blob][] = [];

function bytesOf(file: number, end = Infinity): Uint8Array | undefined {
  const contents = table.get(file);
  const read = (blob: Blob): Uint8Array => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  if (contents === undefined) return undefined;
  if (loaded?.file === file) return loaded.bytes;
  if (typeof contents !== "string" && end <= MOST_PEEKED) return read(contents.slice(0, end));
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : read(contents);
  loaded = { file, bytes };
  return bytes;
}

function start(module: WebAssembly.Module): void {
  const length = (file: number): number | undefined => {
    const contents = table.get(file);
    return contents instanceof Blob ? contents.size : bytesOf(file)?.length;
  };
  const { imports } = fileImports(() => program, {
    length,
    read: (file, from, end) => bytesOf(file, end)?.subarray(from, end),
  });
  const give_file = (name: number, nameLength: number, address: number, size: number): void => {
    given.push([program.text(name, nameLength), new Blob([program.bytes(address, size)])]);
  };
  program = new Program(new WebAssembly.Instance(module, { page: { ...imports, give_file } }));
}

addEventListener("message", ({ data }: MessageEvent<ToTheWorker>) => {
  if (data.module) start(data.module);
  if (data.draft) table = new Map(data.draft);
  for (const [file, contents] of data.others) table.set(file, contents);
  const reply: FromTheWorker = { json: program.call(JSON.stringify(data.request)), files: given };
  postMessage(reply);
  for (const [file] of data.others) table.delete(file);
  loaded = undefined;
  given = [];
});
