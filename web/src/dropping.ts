// Reads a folder, a zip or loose files that the player has dropped or picked. None of it leaves the machine.

import type { Contents } from "./files";

const STORY_FILE = /\.(json|md|markdown|toml|js|css|html|txt|rtf|docx)$/i;
/** One byte more than the limit for a story, so that the console can name that limit. */
const MOST_STORY_BYTES = (16 << 20) + 1;
const MOST_MIB = 512;
const MOST_FILES = 120_000;

type Named = [string, Blob];
type Dropped = File | FileSystemEntry | FileSystemHandle;

export async function readDropped(transfer: DataTransfer): Promise<[string, Contents][]> {
  // The browser empties the transfer once the drop event is over, so every item is taken before the first `await`.
  const dropped = await Promise.all([...transfer.items].map(droppedAs));
  const files: Named[] = [];
  for (const node of dropped) {
    if (node) await walk(node, "", files);
  }
  return contentsOf(files);
}

export function readPicked(files: File[]): Promise<[string, Contents][]> {
  return contentsOf(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function droppedAs(
  item: DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> },
): Promise<Dropped | null> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return item.getAsFile();
  // Chromium gives entries that cannot be read to a page that is opened from a disk.
  return document.baseURI.startsWith("file:") && item.getAsFileSystemHandle ? item.getAsFileSystemHandle() : entry;
}

async function walk(dropped: Dropped, folder: string, files: Named[]): Promise<void> {
  if (dropped.name.startsWith(".")) return;
  if (files.length > MOST_FILES) {
    throw new Error(`it has more than ${MOST_FILES.toLocaleString("en")} files, which is the limit`);
  }
  const path = folder + dropped.name;
  const opened = await open(dropped);
  if (opened instanceof File) {
    files.push([path, opened]);
  } else {
    for (const inner of opened) await walk(inner, `${path}/`, files);
  }
}

/** Gives the file, or what the folder holds. */
async function open(dropped: Dropped): Promise<File | Dropped[]> {
  const inside: Dropped[] = [];
  if (dropped instanceof File) return dropped;
  if ("kind" in dropped) {
    if (dropped.kind === "file") return (dropped as FileSystemFileHandle).getFile();
    for await (const inner of (dropped as FileSystemDirectoryHandle).values()) inside.push(inner);
  } else {
    if (dropped.isFile) {
      return new Promise<File>((resolve, reject) => (dropped as FileSystemFileEntry).file(resolve, reject));
    }
    const reader = (dropped as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next()) inside.push(...batch);
  }
  return inside;
}

async function contentsOf(files: Named[]): Promise<[string, Contents][]> {
  const bytes = files.reduce((sum, [name, file]) => sum + Math.min(file.size, bytesAtHand(name)), 0);
  if (bytes > MOST_MIB * 2 ** 20) {
    throw new Error(`it holds more than ${MOST_MIB} MiB of stories and zips, which is the limit`);
  }
  const read = async ([name, file]: Named): Promise<[string, Contents]> => {
    const limit = bytesAtHand(name);
    if (limit === 0) return [name, file];
    const start = file.slice(0, Math.min(file.size, limit));
    return [name, new Uint8Array(await start.arrayBuffer())];
  };
  return Promise.all(files.map(read));
}

/** How much of a file the console may read without waiting. It knows a 7z or a RAR by its first bytes. */
function bytesAtHand(name: string): number {
  if (/\.zip$/i.test(name)) return Infinity;
  if (/\.(7z|rar)$/i.test(name)) return 8;
  return STORY_FILE.test(name) ? MOST_STORY_BYTES : 0;
}
