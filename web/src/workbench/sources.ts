// Where a draft comes from: a prompt and its answer, files, or a sample.

import { find } from "../dom";
import type { Draft, Snapshot } from "./draft";
import { EMPTY } from "./draft";
import type { Named } from "./media";
import type { Tools } from "./tools";
import { copy, onClick, say } from "./widgets";

export class Sources {
  /** It is called after the story has been replaced or changed from outside the editor. */
  onTaken = (): void => undefined;
  readonly #draft: Draft;
  readonly #tools: Tools;
  readonly #idea = find<HTMLTextAreaElement>("#idea");

  constructor(draft: Draft, tools: Tools) {
    [this.#draft, this.#tools] = [draft, tools];
    const [format, dialog] = [find<HTMLSelectElement>("#format"), find<HTMLDialogElement>("#pasting")];
    const takeFrom = async (selector: string): Promise<void> => {
      const box = find<HTMLTextAreaElement>(selector);
      dialog.close();
      await this.takeAnswer(box.value);
      box.value = "";
    };
    this.#idea.addEventListener("input", () => draft.storeIdea(this.#idea.value));
    onClick("#copy-prompt", async () => {
      const idea = this.#idea.value;
      const then = idea.trim() ? "Paste it into a chat with any chat model, and send it." : "Paste it into a chat with any chat model, and write your idea at its end.";
      await copy(await tools.ask("prompt", { format: format.value, idea }), then);
    });
    onClick("#sample", async () => {
      const { draft: texts, said } = await tools.ask("sample", { format: format.value, id: `game-${Math.random().toString(36).slice(2)}` });
      this.replace({ texts, media: {} }, said);
    });
    onClick("#take-first-answer", () => takeFrom("#first-answer"));
    onClick("#paste", () => dialog.showModal());
    onClick("#take-answer", () => takeFrom("#answer"));
    onClick("#new", () => confirm("This removes the draft from this browser. Download it first if you want to keep it.\n\nStart a new game?") && this.replace(EMPTY, "The last draft is removed."));
  }

  async restore(): Promise<void> {
    await this.#draft.restore();
    // The draft has said so if there is no storage.
    const idea = await this.#draft.storedIdea().catch(() => "");
    this.#idea.value ||= idea;
  }

  async listFormats(): Promise<void> {
    find("#format").replaceChildren(...(await this.#tools.formats()).map(({ name, title }) => new Option(title, name)));
  }

  async takeAnswer(answer: string): Promise<void> {
    const { draft: texts, said } = await this.#tools.ask("takeAnswer", { draft: this.#draft.now.texts, answer });
    this.replace({ ...this.#draft.now, texts }, this.#draft.isEmpty ? "" : said);
  }

  /** A single text file that is no game may be a saved answer. */
  async open(files: Named[]): Promise<void> {
    if (!this.#draft.isEmpty && !confirm("This takes the place of your draft. Download that first if you want to keep it.\n\nOpen it?")) return;
    const [only, second] = files;
    if (only && !second && /\.(txt|md)$/i.test(only[0])) return this.takeAnswer(await only[1].text());
    const { answer, files: media } = await this.#tools.askWith("open", files, (named) => ({ files: named }));
    this.replace({ texts: answer.draft, media: Object.fromEntries(media) }, answer.said);
  }

  replace(snapshot: Snapshot, said: string): void {
    const before = this.#draft.now;
    this.#draft.set(snapshot);
    this.onTaken();
    this.offerUndo(said, before);
  }

  offerUndo(said: string, before: Snapshot): void {
    const after = this.#draft.now;
    // What has been typed since would go too, so that in turn can be undone.
    const undo = (): void => this.replace(before, this.#draft.now === after ? "That is undone." : "That is undone, with all that you did after it.");
    say(said, { undo: before.texts.mainFile ? undo : undefined });
  }
}
