// Reads a folder, a zip or loose files that the player has dropped or picked. None of it leaves the machine.

import { unzipSync } from "fflate";

import type { Contents } from "./files";

/** These are read at once, since the console reads a story without waiting. All else is media. */
const STORY_FILE = /\.(json|md|toml|js|css|html|txt|rtf|docx)$/i;
/** One byte more than the limit for a story, so that the console can name that limit. */
const MOST_STORY_BYTES = (16 << 20) + 1;
const MOST_MIB = 512;
const MOST_FILES = 120_000;

type Named = [string, Blob];

export async function readDropped(transfer: DataTransfer): Promise<[string, Contents][]> {
  // The items are gone after the first wait.
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files: Named[] = [];
  for (const entry of entries) {
    if (entry instanceof File) files.push([entry.name, entry]);
    else if (entry) await walk(entry, files);
  }
  return contentsOf(files);
}

export function readPicked(files: File[]): Promise<[string, Contents][]> {
  return contentsOf(files.map((file) => [file.name, file]));
}

async function walk(entry: FileSystemEntry, files: Named[]): Promise<void> {
  if (entry.name.startsWith(".")) return;
  if (files.length > MOST_FILES) throw new Error(`it has more than ${MOST_FILES.toLocaleString("en")} files, which is the limit`);
  if (entry.isFile) return void files.push([entry.fullPath.slice(1), await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail))]);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((give, fail) => reader.readEntries(give, fail));
  for (let batch = await next(); batch.length > 0; batch = await next()) for (const inner of batch) await walk(inner, files);
}

async function contentsOf(dropped: Named[]): Promise<[string, Contents][]> {
  const [only] = dropped;
  const files = only && dropped.length === 1 && /\.zip$/i.test(only[0]) ? await unzip(only[1]) : dropped;
  const stories = files.filter(([name]) => STORY_FILE.test(name));
  refuseOver(stories.reduce((sum, [, file]) => sum + Math.min(file.size, MOST_STORY_BYTES), 0));
  const read = async ([name, file]: Named): Promise<[string, Contents]> =>
    [name, STORY_FILE.test(name) ? new Uint8Array(await file.slice(0, MOST_STORY_BYTES).arrayBuffer()) : file];
  return Promise.all(files.map(read));
}

async function unzip(zip: Blob): Promise<Named[]> {
  let bytes = 0;
  const isAFile = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    refuseOver((bytes += originalSize));
    return !name.endsWith("/");
  };
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()), { filter: isAFile });
  return Object.entries(files).map(([name, contents]) => [name.replaceAll("\\", "/"), new Blob([contents])]);
}

function refuseOver(bytes: number): void {
  if (bytes > MOST_MIB * 2 ** 20) throw new Error(`it holds more than ${MOST_MIB} MiB, which is the limit`);
}
