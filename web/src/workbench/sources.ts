// Where a draft comes from: a prompt and its answer, files, or a sample.

import { find } from "../dom";
import type { Draft } from "./drafts/draft";
import type { Named } from "./media";
import type { Reviewer } from "./review";
import type { Tools } from "./tools";
import { copy, onClick, say } from "./widgets";

export class Sources {
  readonly #draft: Draft;
  readonly #tools: Tools;
  readonly #reviewer: Reviewer;
  readonly #idea = find<HTMLTextAreaElement>("#idea");
  readonly #format = find<HTMLSelectElement>("#format");

  constructor(draft: Draft, tools: Tools, reviewer: Reviewer) {
    this.#draft = draft;
    this.#tools = tools;
    this.#reviewer = reviewer;
    // If there is no storage, the page says so already.
    this.#idea.addEventListener("input", () => void draft.shelf.database.setIdea(this.#idea.value).catch(console.warn));
    onClick("#copy-prompt", () => this.#copyThePrompt());
    onClick("#sample", () => this.#beginASample());
    onClick("#take-first-answer", () => this.#offer(find("#first-answer")));
    onClick("#paste", () => {
      find<HTMLDialogElement>("#pasting").showModal();
      find<HTMLTextAreaElement>("#answer").select();
    });
    onClick("#take-answer", () => {
      find<HTMLDialogElement>("#pasting").close();
      return this.#offer(find("#answer"));
    });
    onClick("#new", () => {
      draft.close();
      say("");
    });
  }

  async prepare(): Promise<void> {
    const formats = await this.#tools.formats();
    this.#format.replaceChildren(...formats.map(({ name, title }) => new Option(title, name)));
    const idea = await this.#draft.shelf.database.idea().catch(() => "");
    this.#idea.value ||= idea;
  }

  /** A single text file may be a saved answer. Anything else must hold a game, which becomes another draft. */
  async open(files: Named[]): Promise<void> {
    const [first, second] = files;
    if (first && !second && /\.(txt|md)$/i.test(first[0])) return this.#reviewer.offer(await first[1].text());
    const { answer, files: media } = await this.#tools.askWith("open", files, (named) => ({ files: named }));
    const said = [
      answer.hasMoreGames && "There are several games in it, and this is the first.",
      !answer.isADraftFile && "This is a copy: your own files stay as they are.",
      !this.#draft.isEmpty && "Your other game is under Drafts.",
    ];
    this.#draft.begin(
      { texts: answer.draft, media: Object.fromEntries(media) },
      `Opened ${first?.[0].split("/")[0] ?? ""}`,
    );
    say(said.filter(Boolean).join(" "));
  }

  async #copyThePrompt(): Promise<void> {
    const idea = this.#idea.value;
    const then = idea.trim() ? "and send it" : "and write your idea at its end";
    const prompt = await this.#tools.ask("prompt", { format: this.#format.value, idea });
    await copy(prompt, `Paste it into a chat with any chat model, ${then}.`);
  }

  async #beginASample(): Promise<void> {
    const texts = await this.#tools.ask("sample", {
      format: this.#format.value,
      id: `game-${Math.random().toString(36).slice(2)}`,
    });
    this.#draft.begin({ texts, media: {} }, "Began with the sample");
    say("");
  }

  /** The box keeps an answer until it is taken. */
  #offer(box: HTMLTextAreaElement): Promise<void> {
    return this.#reviewer.offer(box.value, () => {
      box.value = "";
    });
  }
}
