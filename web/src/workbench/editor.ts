// The text of one of the draft's files, in CodeMirror, with the findings at their lines.

import { defaultKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { find } from "../dom";
import type { Draft } from "./drafts/draft";
import { patchBetween, withTexts } from "./drafts/snapshot";
import { offsetOf, positionOf } from "./positions";
import type { Finding, Position } from "../protocol";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--blue)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: [tags.brace, tags.squareBracket, tags.separator], color: "var(--faint)" },
]);

/** An edit of more characters than this is a version of its own, and no part of a spell of typing. */
const MOST_TYPED_AT_ONCE = 20;

export class Editor {
  file = "";
  onCursorMoved = (): void => undefined;
  /** Pasted text with a fenced block is a chat model's answer, and is not inserted. */
  onAnswerPasted: (text: string) => void = () => undefined;
  readonly #draft: Draft;
  readonly #view = new EditorView({ parent: find("#editor") });
  readonly #picker = find<HTMLSelectElement>("#file");
  #findings: Finding[] = [];
  #isFollowing = false;

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#picker.addEventListener("change", () => {
      this.#open(this.#picker.value);
      this.onCursorMoved();
    });
  }

  get cursor(): Position {
    return positionOf(this.#view.state.doc, this.#view.state.selection.main.head);
  }

  positionAt(x: number, y: number): Position {
    return positionOf(this.#view.state.doc, this.#view.posAtCoords({ x, y }, false));
  }

  /** Shows the draft as it now is. Only what differs is replaced, so that the cursor stays. */
  follow(): void {
    const { files, mainFile } = this.#draft.now.texts;
    const names = Object.keys(files).sort();
    const listed = [...this.#picker.options].map(({ value }) => value);
    if (names.join() !== listed.join()) this.#picker.replaceChildren(...names.map((name) => new Option(name)));
    const old = this.#view.state.doc.toString();
    const text = files[this.file];
    if (text === undefined) {
      const fallback = mainFile in files ? mainFile : (names[0] ?? "");
      this.#open(fallback);
      return;
    }
    this.#picker.value = this.file;
    if (text === old) return;
    this.#isFollowing = true;
    this.#view.dispatch({ changes: patchBetween(old, text) });
    this.#isFollowing = false;
  }

  /** For another draft, to which the last one's cursor and findings mean nothing. */
  reset(): void {
    this.file = "";
    this.#findings = [];
    this.follow();
  }

  goTo(file: string, position: Position | null): void {
    if (!(file in this.#draft.now.texts.files)) return;
    if (file !== this.file) this.#open(file);
    const anchor = position ? offsetOf(this.#view.state.doc, position) : 0;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 120 }),
    });
  }

  /** Notes are not marked, since they need no change. */
  showFindings(findings: Finding[]): void {
    this.#findings = findings;
    const { doc } = this.#view.state;
    const diagnostic = ({ file, place, severity, message, fix }: Finding): Diagnostic[] => {
      if (file !== this.file || !place || severity === "note") return [];
      const from = offsetOf(doc, place);
      const restOfLine = doc.sliceString(from, Math.min(doc.lineAt(from).to, from + 200));
      // The mark covers the string or the word that starts at the finding's place.
      const word = /^("(\\.|[^"\\])*"|[\p{L}\p{N}_]+)/u.exec(restOfLine);
      return [{ from, to: from + (word?.[0].length ?? 0), severity, message: `${message} ${fix ?? ""}` }];
    };
    this.#view.dispatch(setDiagnostics(this.#view.state, findings.flatMap(diagnostic)));
  }

  #open(file: string): void {
    this.#picker.value = file;
    this.file = file;
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      file.endsWith(".json") ? json() : [],
      keymap.of([...defaultKeymap, ...searchKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The game’s text", tabindex: "0" }),
      // A dropped file is for the workbench, and not text to insert.
      EditorView.domEventHandlers({
        paste: (event) => this.#takeAnswer(event),
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !this.#isFollowing) this.#noteTheEdit(update);
        else if (update.transactions.some((transaction) => transaction.isUserEvent("select"))) this.onCursorMoved();
      }),
    ];
    this.#view.setState(EditorState.create({ doc: this.#draft.now.texts.files[file] ?? "", extensions }));
    this.showFindings(this.#findings);
  }

  #noteTheEdit({ changes, state }: ViewUpdate): void {
    const text = state.doc.toString();
    let removed = 0;
    let inserted = 0;
    changes.iterChangedRanges((from, to, newFrom, newTo) => {
      removed += to - from;
      inserted += newTo - newFrom;
    });
    if (removed + inserted <= MOST_TYPED_AT_ONCE) {
      this.#draft.type(this.file, text);
      return;
    }
    const label = removed > inserted ? `Deleted text from ${this.file}` : `Put text into ${this.file}`;
    this.#draft.set(withTexts(this.#draft.now, { [this.file]: text }), label);
  }

  #takeAnswer(event: ClipboardEvent): boolean {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isAnswer = /^```(json|markdown|md|toml)\s*$/m.test(text);
    if (isAnswer) this.onAnswerPasted(text);
    return isAnswer;
  }
}
