// The messages between this page and the console in `wasm/`. `crates/wasm/src/console/protocol.rs` is their other half.

export type Button = "one" | "two" | "three" | "action";
export type Layer = "narration" | "effect" | "background" | "cue" | "voice";
export type JobId = number;
/** An index of the page's table of files. One that is not there stands for a file in a zip. */
export type FileId = number;

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

export interface NamedFile {
  name: string;
  file: FileId;
}

export interface Start {
  size: Size;
  /** Decimal digits, since it may be too large for a number. */
  seed: string;
  nonce: number;
  prefersReducedMotion: boolean;
  /** The reader's, the most wanted first. */
  languages: readonly string[];
  games: { mainFile: string; files: NamedFile[] }[];
  art: NamedFile[];
  ownSounds: NamedFile[];
  bundledTitles: string[];
  luckOnDice: boolean;
  opensGames: boolean;
  /** A game opens on its page, past the logo and any question. */
  isPlaytest: boolean;
}

export interface Route {
  faces: number[];
  /** The index of each option to take; null is a roll. */
  steps: (number | null)[];
}

/** Some of these come with bytes: a typeface, a file, or rows of RGBA pixels. */
export type Message =
  | ({ type: "start" } & Start)
  | { type: "typeface"; name: string }
  | { type: "pressed" | "released"; button: Button }
  | { type: "pointerDown"; x: number; y: number }
  | { type: "letter"; letter: string }
  | { type: "pointerUp" | "erase" | "back" | "timeout" | "storeChanged" }
  | { type: "picked"; index: number }
  | { type: "resized"; size: Size }
  | { type: "dropped"; files: NamedFile[] }
  | { type: "edited"; mainFile: string; files: NamedFile[] }
  | { type: "jumped"; page: string; route: Route | null }
  | { type: "unpack"; file: FileId }
  | { type: "backup"; name: string }
  | { type: "notice"; words: string }
  | { type: "warning"; warning: Warning }
  | { type: "picture" | "videoFrame"; job: JobId; size: Size }
  | { type: "themePart"; job: JobId; part: ThemePart; size?: Size }
  | { type: "themeLoaded" | "fontsLoaded" | "failed"; job: JobId }
  | { type: "font"; job: JobId; file: FileId }
  | { type: "element"; job: JobId; reply: string }
  | { type: "elementStopped"; job: JobId; reason: string };

export type Warning = "savesLastUntilItQuits" | "savesLastAWeek" | "noVoice";

export type ThemePart = "font" | "bezel" | "rollBezel";

export interface PictureRequest {
  job: JobId;
  file: FileId;
  size: Size;
  /** The picture fills its box, and this share of the rows that are cut off are its top ones. With null it is shown whole. */
  cutFromTop: number | null;
}

export interface ThemeRequest {
  job: JobId;
  typefaces: string[];
  parts: [ThemePart, FileId][];
}

export interface ElementRequest {
  job: JobId;
  name: string;
  component: string;
  timeLimitMs: number;
}

export interface Utterance {
  text: string;
  language: string;
}

export type Effect =
  /** The pixels are RGBA, at this address of the console's memory. */
  | { type: "present"; area: Rect; address: number }
  | { type: "lights"; levels: number[] }
  | { type: "play"; layer: Layer; file: FileId; looped: boolean }
  | { type: "stop"; layer: Layer }
  | { type: "volumes"; speech: number; rest: number }
  | { type: "speak"; utterances: Utterance[] }
  | { type: "loadFonts"; job: JobId; files: FileId[] }
  | ({ type: "loadPicture" | "playVideo" } & PictureRequest)
  | ({ type: "loadTheme" } & ThemeRequest)
  | ({ type: "runElement" } & ElementRequest)
  | { type: "pressControl"; job: JobId; control: number }
  | { type: "cancel"; job: JobId }
  | { type: "fetchAhead"; files: FileId[] }
  | { type: "offerBackup" | "unpacked"; address: number; length: number }
  | { type: "askForBackup" | "askForGame" }
  | { type: "mirror"; mirror: Mirror };

/** The screen in words, for the document. */
export interface Mirror {
  screen: string;
  page: string | null;
  title: string;
  paragraphs: string[];
  options: MirroredOption[];
  action: string;
  asksForRoll: boolean;
  notice: string | null;
  /** The words that stay on the screen for as long as saving fails. */
  unsavedMark: string | null;
  /** The faces of the throw that is showing. */
  faces: number[];
  language: string;
  /** The words on the page's own buttons. */
  controls: { language: string; action: string; menu: string; keys: string };
}

export interface MirroredOption {
  text: string;
  detail: string | null;
  enabled: boolean;
  isAtCursor: boolean;
  /** Where it is painted, if it is on the screen. */
  area: Rect | null;
}

export interface Answer {
  effects: Effect[];
  /** When to send a timeout, on the clock of `performance.now`. */
  timeoutMs: number | null;
}
