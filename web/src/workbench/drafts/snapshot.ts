// A draft at one moment, and the change from one such moment to another, which is what the browser stores.

import type { Texts } from "../../protocol";

/** It is never changed in place, so it can be kept to go back to, and compared by identity. */
export interface Snapshot {
  texts: Texts;
  media: Record<string, Blob>;
}

export const EMPTY: Snapshot = { texts: { mainFile: "", files: {} }, media: {} };

/** Puts `insert` in the place of a range of UTF-16 code units. */
export interface Patch {
  from: number;
  to: number;
  insert: string;
}

/** The files that differ, by their paths. Null removes a file. */
export interface Change<Media> {
  mainFile: string;
  texts: [string, Patch | null][];
  media: [string, Media | null][];
}

export function patchBetween(old: string, text: string): Patch {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old.charCodeAt(from) === text.charCodeAt(from)) from++;
  let tail = 0;
  while (tail < shorter - from && old.charCodeAt(old.length - 1 - tail) === text.charCodeAt(text.length - 1 - tail)) {
    tail++;
  }
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export function changeBetween(before: Snapshot, after: Snapshot): Change<Blob> {
  const texts = differences(before.texts.files, after.texts.files);
  return {
    mainFile: after.texts.mainFile,
    texts: texts.map(([path, text]) => [
      path,
      text === null ? null : patchBetween(before.texts.files[path] ?? "", text),
    ]),
    media: differences(before.media, after.media),
  };
}

export function isSame(one: Snapshot, other: Snapshot): boolean {
  const hasSameTexts =
    one.texts.mainFile === other.texts.mainFile && differences(one.texts.files, other.texts.files).length === 0;
  return hasSameTexts && differences(one.media, other.media).length === 0;
}

/** What these changes make of an empty draft. */
export function replayed<Media>(changes: Change<Media>[]): { texts: Texts; media: Map<string, Media> } {
  const files = new Map<string, string>();
  const media = new Map<string, Media>();
  for (const change of changes) {
    for (const [path, patch] of change.texts) {
      const old = files.get(path) ?? "";
      if (patch === null) files.delete(path);
      else files.set(path, old.slice(0, patch.from) + patch.insert + old.slice(patch.to));
    }
    for (const [path, contents] of change.media) {
      if (contents === null) media.delete(path);
      else media.set(path, contents);
    }
  }
  return { texts: { mainFile: changes.at(-1)?.mainFile ?? "", files: Object.fromEntries(files) }, media };
}

export function withTexts(snapshot: Snapshot, files: Record<string, string>): Snapshot {
  return { ...snapshot, texts: { ...snapshot.texts, files: { ...snapshot.texts.files, ...files } } };
}

export function withoutMedia(media: Snapshot["media"], paths: string[]): Snapshot["media"] {
  const unwanted = new Set(paths);
  return Object.fromEntries(Object.entries(media).filter(([path]) => !unwanted.has(path)));
}

function differences<Contents>(
  before: Record<string, Contents>,
  after: Record<string, Contents>,
): [string, Contents | null][] {
  const changed = Object.entries(after).filter(([path, contents]) => before[path] !== contents);
  const removed = Object.keys(before).filter((path) => !Object.hasOwn(after, path));
  return [...changed, ...removed.map((path): [string, null] => [path, null])];
}
