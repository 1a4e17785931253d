// Positions in a draft's text: where a page is, and how mends change it.

import { Text } from "@codemirror/state";

import type { Finding, Page, Position } from "./protocol";

export function offsetOf(text: Text, { line, column }: Position): number {
  const own = text.line(Math.min(line, text.lines));
  return own.from + [...own.text].slice(0, column - 1).join("").length;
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
  return before?.place?.line === line ? before : (inFile.find(({ place }) => place?.line === line) ?? before);
}

/** The files that these findings' mends change, as they then are. Of two that overlap, only the later is made. */
export function mended(files: Record<string, string>, findings: Finding[]): Record<string, string> {
  const mend = (file: string): string => {
    let text = files[file] ?? "";
    const lines = Text.of(text.split("\n"));
    const edits = findings.flatMap(({ mend: own, file: its }) =>
      own && its === file ? [{ from: offsetOf(lines, own.start), to: offsetOf(lines, own.end), insert: own.text }] : [],
    );
    let untouched = text.length;
    for (const { from, to, insert } of edits.sort((a, b) => a.from - b.from || a.to - b.to).reverse()) {
      if (to <= untouched) [text, untouched] = [text.slice(0, from) + insert + text.slice(to), from];
    }
    return text;
  };
  return Object.fromEntries([...new Set(findings.map(({ file }) => file))].map((file) => [file, mend(file)]));
}
