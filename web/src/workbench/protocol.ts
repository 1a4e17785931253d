// What the workbench asks of the author tools. `crates/wasm/src/workbench/protocol.rs` is the other half.

import type { FileId, NamedFile, Route } from "../protocol";

export interface Texts {
  /** The path that the game is loaded by. */
  mainFile: string;
  files: Record<string, string>;
}

/** Both count from 1, and a column counts code points. */
export interface Position {
  line: number;
  column: number;
}

export interface Mend {
  start: Position;
  end: Position;
  text: string;
  /** The line as it will be. */
  line: string;
  /** Whether it closes a text that was cut off, and so drops the page that was begun. */
  dropsText: boolean;
}

export interface Finding {
  severity: "error" | "warning" | "note";
  rule: string;
  message: string;
  fix: string | null;
  file: string;
  place: Position | null;
  page: string | null;
  mend: Mend | null;
  route: Route | null;
}

export interface Page {
  id: string;
  file: string;
  /** Where it starts, unless it is the whole file. */
  place: Position | null;
}

export interface Checked {
  /** Null if the game does not load. */
  title: string | null;
  tally: string;
  findings: Finding[];
  pages: Page[];
  /** The findings, for a chat model. */
  request: string | null;
  /** So many pictures have yet to be opened, and are taken to be whole until then. */
  unopenedPictures: number;
  /** So have these sounds, which only the page can decode. */
  unopenedSounds: string[];
}

export type Purpose = "picture" | "narration" | "effect" | "video" | "music" | "cover";

export interface MediaPlace {
  purpose: Purpose;
  file: string | null;
}

export interface Decision {
  /** With null, the answer starts a new draft if it is another game. */
  startsANewDraft: boolean | null;
  removes: boolean;
}

export interface Difference {
  name: string;
  before: string;
  after: string;
}

/** What an answer would do. `Review` in `crates/story/src/authoring/answer/mod.rs` describes the fields. */
export interface Review {
  draft: Texts;
  /** What must happen to the media. The copies are made first. */
  moves: { copied: [from: string, to: string][]; removed: string[] };
  isANewDraft: boolean;
  canGoEitherWay: boolean;
  title: string | null;
  /** What the lists name. */
  noun: "page" | "file";
  changed: string[];
  differences: Difference[];
  added: string[];
  settings: string[];
  removable: string[];
  renamed: [old: string, id: string][];
  skipped: { name: string; reason: string }[];
  isCutOff: boolean;
  mendsTheDraft: boolean;
  request: string | null;
}

/** Each request's fields, and its answer. Those from `map` on are about the game that was last checked. */
export interface Calls {
  start: [{ ownSounds: string[]; bundledTitles: string[]; luckOnDice: boolean }, { name: string; title: string }[]];
  prompt: [{ format: string; idea: string }, string];
  sample: [{ format: string; id: string }, Texts];
  /** It also gives the game's other files. */
  open: [{ files: NamedFile[] }, { draft: Texts; isADraftFile: boolean; hasMoreGames: boolean }];
  /** It gives the draft as one file. */
  keep: [{ mainFile: string; files: NamedFile[] }, null];
  review: [{ draft: Texts; media: string[]; answer: string } & Decision, Review];
  check: [{ mainFile: string; files: NamedFile[] }, Checked];
  /** It answers with the number that are left. */
  openAPicture: [object, number];
  noteASound: [{ file: NamedFile; isPlayable: boolean }, null];
  /** These two answer with HTML, in which a link to `#page7` means the page with that index. */
  map: [object, string];
  odds: [object, string];
  page: [{ page: string }, { route: Route | null; places: MediaPlace[] }];
  place: [
    { draft: Texts; page: string; purpose: Purpose; name: string },
    { draft: Texts; path: string; replaces: string[] },
  ];
  clear: [{ draft: Texts; page: string; purpose: Purpose }, { draft: Texts; removed: string[] }];
  soundsToConvert: [object, string[]];
  /** These two also give the file to download. `export` answers with its warnings. */
  pack: [{ converted: NamedFile[] }, { warnings: string[]; verdict: string; differences: string[] }];
  export: [{ converted: NamedFile[]; player: NamedFile[]; isOneFile: boolean }, string[]];
}

export type Table = [FileId, string | Blob][];

export interface ToTheWorker {
  /** It comes with the first request. */
  module?: WebAssembly.Module;
  request: { type: keyof Calls };
  /** These take the place of the files that the last check had. */
  draft?: Table;
  /** These are for this request alone. */
  others: Table;
}

export interface FromTheWorker {
  json: string;
  files: [string, Blob][];
}
