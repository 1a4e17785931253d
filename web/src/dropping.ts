// Reads a folder, a zip or loose files that the player has dropped or picked. None of it leaves the machine.

import type { Contents } from "./files";

const STORY_FILE = /\.(json|md|markdown|toml|js|css|html|txt|rtf|docx)$/i;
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
  return contentsOf(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function walk(entry: FileSystemEntry, files: Named[]): Promise<void> {
  if (entry.name.startsWith(".")) return;
  if (files.length > MOST_FILES) throw new Error(`it has more than ${MOST_FILES.toLocaleString("en")} files, which is the limit`);
  if (entry.isFile) return void files.push([entry.fullPath.slice(1), await new Promise<File>((give, fail) => (entry as FileSystemFileEntry).file(give, fail))]);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((give, fail) => reader.readEntries(give, fail));
  for (let batch = await next(); batch.length > 0; batch = await next()) for (const inner of batch) await walk(inner, files);
}

async function contentsOf(files: Named[]): Promise<[string, Contents][]> {
  const bytes = files.reduce((sum, [name, file]) => sum + Math.min(file.size, bytesAtHand(name)), 0);
  if (bytes > MOST_MIB * 2 ** 20) throw new Error(`it holds more than ${MOST_MIB} MiB of stories and zips, which is the limit`);
  const read = async ([name, file]: Named): Promise<[string, Contents]> =>
    [name, bytesAtHand(name) > 0 ? new Uint8Array(await file.slice(0, Math.min(file.size, bytesAtHand(name))).arrayBuffer()) : file];
  return Promise.all(files.map(read));
}

/** How much of a file the console may read without waiting. It knows a 7z or a RAR by its first bytes. */
function bytesAtHand(name: string): number {
  if (/\.zip$/i.test(name)) return Infinity;
  if (/\.(7z|rar)$/i.test(name)) return 8;
  return STORY_FILE.test(name) ? MOST_STORY_BYTES : 0;
}
