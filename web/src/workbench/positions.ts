// Positions in a draft's text: where a page is, and how mends change it.

import { Text } from "@codemirror/state";

import type { Finding, Page, Position } from "../protocol";

export function offsetOf(text: Text, { line, column }: Position): number {
  const textLine = text.line(Math.min(line, text.lines));
  // A column counts code points, and an offset counts UTF-16 code units.
  const before = [...textLine.text].slice(0, column - 1).join("");
  return textLine.from + before.length;
}

export function positionOf(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number, column: [...line.text.slice(0, offset - line.from)].length + 1 };
}

/** The last page that starts before this position. One that starts further along a line takes the whole of it. */
export function pageAt(pages: Page[], file: string, { line, column }: Position): Page | undefined {
  const inFile = pages.filter((page) => page.file === file);
  const before = inFile.findLast(
    ({ place }) => !place || place.line < line || (place.line === line && place.column <= column),
  );
  if (before?.place?.line === line) return before;
  return inFile.find(({ place }) => place?.line === line) ?? before;
}

/** The files that these findings' mends change, as they then are. Of two that overlap, only the later is made. */
export function mended(files: Record<string, string>, findings: Finding[]): Record<string, string> {
  const mendedText = (file: string): string => {
    let text = files[file] ?? "";
    const lines = Text.of(text.split("\n"));
    const edits = findings.flatMap(({ mend, file: findingFile }) => {
      if (!mend || findingFile !== file) return [];
      return [{ from: offsetOf(lines, mend.start), to: offsetOf(lines, mend.end), insert: mend.text }];
    });
    edits.sort((a, b) => a.from - b.from || a.to - b.to);
    // The last edit is made first, so that the offsets of the others stay true.
    edits.reverse();
    let untouched = text.length;
    for (const { from, to, insert } of edits) {
      if (to > untouched) continue;
      text = text.slice(0, from) + insert + text.slice(to);
      untouched = from;
    }
    return text;
  };
  const paths = new Set(findings.map(({ file }) => file));
  return Object.fromEntries([...paths].map((file) => [file, mendedText(file)]));
}
