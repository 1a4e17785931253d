// Generated from the Rust types by `crates/wasm/src/typescript.rs`. Change those, and run the Rust tests.

export type FileId = NamedFile["file"];

export type Answer = { effects: Array<Effect>,
/**
 * When to send a timeout, on the clock of `performance.now`.
 */
timeoutMs: number | null, };

/**
 * One of the console's four buttons.
 */
export type Button = "one" | "two" | "three" | "action";

export type Checked = {
/**
 * A game that does not load has none.
 */
title: string | null, format: string | null, tally: string, findings: Array<Finding>, pages: Array<Page>,
/**
 * The findings, worded for a chat model.
 */
request: string | null,
/**
 * The number of pictures that have yet to be opened, and are taken to be whole until then.
 */
unopenedPictures: number,
/**
 * The sounds that have yet to be opened, which only the page can decode.
 */
unopenedSounds: Array<string>, };

/**
 * The words on the page's own buttons.
 */
export type Controls = { language: Language, action: string, menu: string, keys: string, newVersion: string, later: string, };

export type Difference = { name: string, before: string, after: string, };

export type Effect = { "type": "present", area: Rect, address: number, } | { "type": "mirror", mirror: Mirror, } | { "type": "lights", levels: [number, number, number, number], } | { "type": "play", layer: Layer, file: number, looped: boolean,
/**
 * It is answered with `heard` or `failed`.
 */
job: JobId | null, } | { "type": "stop", layer: Layer, } | { "type": "setPaused", layer: Layer, isPaused: boolean, } | { "type": "volumes", speech: number, rest: number, } | { "type": "speak", job: JobId, layer: Layer, utterance: Utterance, } | { "type": "loadFonts", job: JobId, files: Array<number>, } | { "type": "loadPicture" } & PictureJob | { "type": "playVideo" } & PictureJob | { "type": "loadTheme", job: JobId, typefaces: Array<string>, parts: Array<[ThemePart, number]>, } | { "type": "runElement", job: JobId, name: string, component: string, timeLimitMs: number, } | { "type": "pressControl", job: JobId, control: number, } | { "type": "cancel", job: JobId, } | { "type": "fetchAhead", files: Array<number>, } | { "type": "unpacked", address: number, length: number, } | { "type": "offerBackup", address: number, length: number, } | { "type": "askForBackup" } | { "type": "askForGame" } | { "type": "keepFiles", name: string, } | { "type": "forgetFiles", name: string, } | { "type": "openWorkbench" };

export type ExportedGame = { mainFile: string, files: Array<NamedFile>, };

/**
 * A name or a number that is typed on the host's own keyboard.
 */
export type Field = { text: string, keyboard: Keyboard, };

export type Finding = { severity: "error" | "warning" | "note", rule: string, message: string, fix: string | null, file: string, place: Position | null, page: string | null, mend: Mend | null, route: Route | null, };

/**
 * What a finger does on the frame, at these pixels. It is a tap only if it lifts where it came down.
 */
export type Finger = { "does": "down", x: number, y: number, } | { "does": "move", x: number, y: number, } | { "does": "up" } | { "does": "cancel" };

export type FormatName = { name: string, title: string, };

export type GameFiles = { mainFile: string,
/**
 * A zip of the files that the runtime reads.
 */
story: string, media: { [key in string]: string }, };

export type HostWarning = "savesLastUntilItQuits" | "savesLastAWeek" | "noVoice" | "gameNotKept" | "playsOffline";

export type JobId = number;

export type Keyboard = "letters" | "digits" | "secretDigits";

/**
 * A BCP 47 tag, such as `de` or `pt-BR`.
 */
export type Language = string;

export type Layer = "narration" | "effect" | "background" | "cue" | "voice";

export type Manifest = {
/**
 * The two programs and the typefaces are compressed with zlib.
 */
console: string, elementEngine: string | null, typefaces: { [key in string]: string },
/**
 * The typefaces that the first screen needs.
 */
firstTypefaces: Array<string>, games: Array<GameFiles>, art: { [key in string]: string }, ownSounds: { [key in string]: string }, bundledTitles: Array<string>, luckOnDice: boolean,
/**
 * Whether a game can be dropped on the page.
 */
opensGames: boolean,
/**
 * A page that is one file has none.
 */
offline: Offline | null, workbench: string | null,
/**
 * The workbench sets this for the console in its frame.
 */
isPlaytest: boolean, };

export type MediaPlace = { purpose: Purpose, file: string | null, };

export type Mend = { start: Position, end: Position, text: string,
/**
 * The line as it will be.
 */
line: string,
/**
 * Whether it closes a text that was cut off, and so drops the page that was begun.
 */
dropsText: boolean, };

/**
 * Some messages come with bytes: a typeface, a file, or rows of RGBA pixels.
 */
export type Message = { "type": "start" } & Start | { "type": "typeface", name: string, } | { "type": "pressed", button: Button, } | { "type": "released", button: Button, } | { "type": "pointerDown", x: number, y: number, } | { "type": "pointerUp" } | { "type": "finger", finger: Finger, } | { "type": "focused", index: number, } | { "type": "picked", index: number, } | { "type": "typing", text: string, } | { "type": "typed", text: string, } | { "type": "letter", letter: string, } | { "type": "erase" } | { "type": "back" } | { "type": "leave" } | { "type": "openMenu" } | { "type": "reconnected" } | { "type": "timeout" } | { "type": "resized", size: Size, fingertip: number | null, } | { "type": "opened" } & OpenedFiles | { "type": "refused", cause: string, } | { "type": "edited" } & ExportedGame | { "type": "jumped", page: string, route: Route | null, } | { "type": "unpack", file: number, } | { "type": "backup", name: string, } | { "type": "warning", warning: HostWarning, } | { "type": "storeChanged" } | { "type": "picture", job: JobId, size: Size, } | { "type": "videoFrame", job: JobId, size: Size, } | { "type": "themePart", job: JobId, part: ThemePart, size: Size | null, } | { "type": "themeLoaded", job: JobId, } | { "type": "font", job: JobId, file: number, } | { "type": "fontsLoaded", job: JobId, } | { "type": "element", job: JobId, reply: string, } | { "type": "elementStopped", job: JobId, reason: string, } | { "type": "heard", job: JobId, } | { "type": "failed", job: JobId, };

export type Mirror = { screen: Screen, page: string | null, title: string, paragraphs: Array<string>, options: Array<MirroredOption>, action: string, asksForRoll: boolean, notice: string | null,
/**
 * The words that stay on the screen for as long as saving fails.
 */
unsavedMark: string | null,
/**
 * The faces of the throw that is showing.
 */
faces: Array<number>, language: Language, controls: Controls,
/**
 * Where these are painted, if they are.
 */
actionArea: Rect | null, menuArea: Rect | null, field: [Field, Rect] | null,
/**
 * Whether the browser's Back has anything to close.
 */
hasAWayOut: boolean, };

export type MirroredOption = { text: string, detail: string | null, enabled: boolean, isAtCursor: boolean,
/**
 * Where the option is painted, if it is on the screen.
 */
area: Rect | null, };

/**
 * What must happen to a draft's media. The copies are made first.
 */
export type Moves = {
/**
 * Each file's path, and the path of its copy.
 */
copied: Array<[string, string]>, removed: Array<string>, };

export type NamedFile = { name: string, file: number, };

export type Offline = { worker: string,
/**
 * A version is used only once all of these are at hand.
 */
needed: Array<string>, rest: Array<string>, };

/**
 * Files that were picked or dropped together.
 */
export type OpenedFiles = { name: string, files: Array<NamedFile>, };

export type Page = { id: string, file: string,
/**
 * Where the page starts, unless it is the whole file.
 */
place: Position | null, };

export type PictureJob = { job: JobId, file: number, size: Size,
/**
 * The picture fills its box, and this share of the rows that are cut off are its top ones. With none, it is shown whole.
 */
cutFromTop: number | null, };

/**
 * Both count from 1, and a column counts code points.
 */
export type Position = { line: number, column: number, };

export type Purpose = "picture" | "narration" | "effect" | "video" | "music" | "cover";

export type Rect = { x: number, y: number, width: number, height: number, };

/**
 * What an answer would do. The runtime's `authoring::Review` describes the fields.
 */
export type Review = { draft: Texts, moves: Moves, isANewDraft: boolean, canGoEitherWay: boolean, title: string | null,
/**
 * What the lists name: `page` or `file`.
 */
noun: string, changed: Array<string>, differences: Array<Difference>, added: Array<string>, settings: Array<string>, removable: Array<string>, renamed: Array<[string, string]>, skipped: Array<Skipped>, isCutOff: boolean, mendsTheDraft: boolean, request: string | null, };

export type Route = { faces: Array<number>,
/**
 * The index of each option to take. `None` is a roll.
 */
steps: Array<number | null>, };

/**
 * The kinds of screen, as `replay` names them.
 */
export type Screen = "page" | "special" | "result" | "logo" | "library" | "menu" | "inventory" | "history" | "endings" | "settings" | "players" | "name" | "resume" | "warnings" | "confirm" | "gate" | "earlier_runs" | "doctor" | "text" | "fault" | "rotation" | "farewell" | "grown_ups" | "sleep" | "language";

export type Size = { width: number, height: number, };

export type Skipped = { name: string, reason: string, };

export type Start = { size: Size,
/**
 * Decimal digits, since a seed may be too large for a JavaScript number.
 */
seed: string, nonce: number, prefersReducedMotion: boolean,
/**
 * Set where the pointer is a finger, as on a phone, to the pixels that it covers.
 */
fingertip: number | null,
/**
 * The reader's languages, the most wanted first.
 */
languages: Array<string>, games: Array<ExportedGame>,
/**
 * What the player has opened on earlier visits.
 */
opened: Array<OpenedFiles>, hasWorkbench: boolean, art: Array<NamedFile>, ownSounds: Array<NamedFile>, bundledTitles: Array<string>, luckOnDice: boolean, opensGames: boolean,
/**
 * A game opens on its page, past the logo and any question.
 */
isPlaytest: boolean, };

export type Texts = { mainFile: string, files: { [key in string]: string }, };

export type ThemePart = "font" | "bezel" | "rollBezel";

/**
 * Each answer has the name of its request.
 */
export type ToolAnswer = { "type": "start", "answer": Array<FormatName> } | { "type": "prompt", "answer": string } | { "type": "sample", "answer": Texts } | { "type": "open", "answer": { draft: Texts, isADraftFile: boolean, hasMoreGames: boolean, } } | { "type": "keep", "answer": null } | { "type": "review", "answer": Review } | { "type": "check", "answer": Checked } | { "type": "openAPicture", "answer": number } | { "type": "noteASound", "answer": null } | { "type": "map", "answer": string } | { "type": "odds", "answer": string } | { "type": "page", "answer": { route: Route | null, places: Array<MediaPlace>, } } | { "type": "place", "answer": { draft: Texts, path: string, replaces: Array<string>, } } | { "type": "clear", "answer": { draft: Texts, removed: Array<string>, } } | { "type": "soundsToConvert", "answer": Array<string> } | { "type": "pack", "answer": { warnings: Array<string>, verdict: string, differences: Array<string>, } } | { "type": "export", "answer": Array<string> };

/**
 * The requests from `Map` on are about the game that was last checked.
 */
export type ToolRequest = { "type": "start", ownSounds: Array<string>, bundledTitles: Array<string>, luckOnDice: boolean, } | { "type": "prompt", format: string, idea: string, } | { "type": "sample", format: string, id: string, } | { "type": "open", files: Array<NamedFile>, } | { "type": "keep", mainFile: string, files: Array<NamedFile>, } | { "type": "review", draft: Texts, media: Array<string>, answer: string, startsANewDraft: boolean | null, removes: boolean, } | { "type": "check", mainFile: string, files: Array<NamedFile>, } | { "type": "openAPicture" } | { "type": "noteASound", file: NamedFile, isPlayable: boolean, } | { "type": "map" } | { "type": "odds" } | { "type": "page", page: string, } | { "type": "place", draft: Texts, page: string, purpose: Purpose, name: string, } | { "type": "clear", draft: Texts, page: string, purpose: Purpose, } | { "type": "soundsToConvert" } | { "type": "pack", converted: Array<NamedFile>, } | { "type": "export", converted: Array<NamedFile>, player: Array<NamedFile>, isOneFile: boolean, };

/**
 * One sentence, just as a speech engine is given it.
 */
export type Utterance = { text: string, language: Language, };

/**
 * What the workbench is told of its files.
 */
export type WorkbenchManifest = {
/**
 * A whole console, with no games.
 */
console: Manifest,
/**
 * This file and those below are compressed with zlib.
 */
program: string, mp3Encoder: string,
/**
 * The player for each format, by the format's name.
 */
players: { [key in string]: string },
/**
 * The files of the player that the console's manifest does not name.
 */
playerFiles: { [key in string]: string }, };

export const MIXING = {"effectGain":0.6,"duckedGain":0.35,"crossFadeSeconds":0.8,"duckSeconds":0.4,"cutSeconds":0.03,"narrationDb":[-22.0,-16.0],"musicDb":[-32.0,-20.0],"mostBoostDb":18.0,"highestPeak":0.8,"silentPower":0.000001} as const;
