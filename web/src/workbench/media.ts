// Gives a page its pictures and sounds, under the names that the game looks for.

import { find } from "../dom";
import { askForFiles } from "../transfers";
import type { Draft } from "./draft";
import type { MediaPlace, Page, Purpose } from "./protocol";
import type { Tools } from "./tools";
import { attempt, button, element } from "./widgets";

type Kind = "picture" | "sound";
export type Named = [string, Blob];

const PURPOSES: Record<Purpose, { label: string; kind: Kind; help: string }> = {
  picture: { label: "Picture", kind: "picture", help: "It is shown with this page." },
  narration: { label: "Narration", kind: "sound", help: "It reads this page aloud." },
  effect: { label: "Sound effect", kind: "sound", help: "It plays once, as this page opens." },
  music: { label: "Music", kind: "sound", help: "It plays on through this part of the game." },
  cover: { label: "Cover", kind: "picture", help: "It is shown as the game opens, and in the library." },
};

export function kindOf([name, { type }]: Named): Kind | undefined {
  if (type.startsWith("image/") || /\.(jpe?g|png|webp|gif|bmp|svg|avif|hei[cf]|tiff?)$/i.test(name)) return "picture";
  return type.startsWith("audio/") || /\.(mp3|wav|ogg|oga|opus|flac|m4a|aac|weba)$/i.test(name) ? "sound" : undefined;
}

export class MediaPanel {
  /** It is told what has been done, and how the draft was before. */
  onPlaced: (said: string, before: Draft["now"], page: string) => void = () => undefined;
  readonly #draft: Draft;
  readonly #tools: Tools;
  #previews: string[] = [];
  #shown = "";

  constructor(draft: Draft, tools: Tools) {
    [this.#draft, this.#tools] = [draft, tools];
  }

  show(page: string, places: MediaPlace[]): void {
    // Building it again would stop a sound that is being listened to.
    const versions = this.#draft.files().filter(({ name }) => places.some(({ file }) => file === name)).map(({ version }) => version);
    if (this.#shown === (this.#shown = JSON.stringify([page, places, versions]))) return;
    this.#previews.splice(0).forEach((url) => URL.revokeObjectURL(url));
    find("#media h2").textContent = `For the page “${page}”`;
    find("#media ul").replaceChildren(...places.map((place) => this.#row(page, place)));
  }

  /** One file goes to `page`. Of several, each goes to the page that it is named for. */
  async add(files: Named[], page: string, pages: Page[], purpose?: Purpose): Promise<void> {
    const plain = (name: string): string => name.normalize().toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const namedFor = ([name]: Named): string | undefined => pages.find(({ id }) => plain(id) === plain(name.replace(/^.*\/|\.[^.]*$/g, "")))?.id;
    const [before, placed, left] = [this.#draft.now, [] as string[], [] as string[]];
    for (const file of files) {
      const own = files.length === 1 ? page : namedFor(file);
      if (own === undefined) left.push(file[0]);
      else placed.push(await this.#place(file, own, purpose));
    }
    const unnamed = left.length > 0 ? ` These are not named for any page, so drop them one at a time: ${left.join(", ")}.` : "";
    this.onPlaced(placed.length === 1 ? `${placed[0] ?? ""}${unnamed}` : `${placed.length} files went to the pages that they are named for.${unnamed}`, before, page);
  }

  async #place(file: Named, page: string, wanted?: Purpose): Promise<string> {
    const { places } = await this.#tools.ask("page", { page });
    const fitting = places.map(({ purpose }) => purpose).filter((own) => PURPOSES[own].kind === kindOf(file));
    const purpose = fitting.find((own) => own === wanted) ?? fitting[0];
    if (!purpose) throw new Error(`${file[0]} is not a picture or a sound that this page can have`);
    const [name, contents] = await readable(file);
    const { draft: texts, path, replaces } = await this.#tools.ask("place", { draft: this.#draft.now.texts, page, purpose, name });
    const others = Object.entries(this.#draft.now.media).filter(([other]) => other !== replaces);
    this.#draft.set({ texts, media: { ...Object.fromEntries(others), [path]: contents } });
    const whose = purpose === "cover" || purpose === "music" ? "the game" : `the page “${page}”`;
    return `${file[0]} is now the ${PURPOSES[purpose].label.toLowerCase()} of ${whose}, as ${path}.`;
  }

  #row(page: string, { purpose, file }: MediaPlace): HTMLElement {
    const { label, kind, help } = PURPOSES[purpose];
    const contents = file === null ? undefined : this.#draft.now.media[file];
    const choose = (): void => askForFiles({ accept: kind === "picture" ? "image/*" : "audio/*", multiple: false }, (files) => attempt(() => this.add(files.map((own) => [own.name, own]), page, [], purpose)));
    const remove = (): void => {
      const before = this.#draft.now;
      this.#draft.set({ ...before, media: Object.fromEntries(Object.entries(before.media).filter(([name]) => name !== file)) });
      this.onPlaced(`Removed ${file ?? ""}.`, before, page);
    };
    const buttons = element("p", "buttons", button(`Choose a ${kind}…`, choose), file !== null && button("Remove", remove, "quiet"));
    const row = element("li", "", element("b", "", label), element("p", "faint", file ?? help), contents ? this.#preview(kind, file ?? "", contents) : null, buttons);
    row.dataset.purpose = purpose;
    return row;
  }

  #preview(kind: Kind, name: string, contents: Blob): HTMLElement {
    // As an address that could be opened in a tab, an SVG would run its scripts.
    if (name.toLowerCase().endsWith(".svg")) return element("span", "");
    const src = URL.createObjectURL(contents);
    this.#previews.push(src);
    return kind === "picture" ? Object.assign(element("img", ""), { src, alt: "" }) : Object.assign(element("audio", ""), { src, controls: true });
  }
}

/** A copy in memory, which outlives its original. A picture that only the browser can read becomes a PNG. */
async function readable([name, contents]: Named): Promise<Named> {
  if (!/\.(avif|hei[cf]|tiff?)$/i.test(name)) return [name, new Blob([await contents.arrayBuffer()])];
  const bitmap = await createImageBitmap(contents).catch(() => Promise.reject(new Error(`this browser cannot read ${name}; save it as a JPEG picture first`)));
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return [`${name}.png`, await canvas.convertToBlob()];
}
