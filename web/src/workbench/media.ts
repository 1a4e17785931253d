// Gives a page its pictures and sounds, under the names that the game looks for.

import { find } from "../dom";
import { askForFiles } from "../transfers";
import type { Checker } from "./checker";
import type { Draft } from "./drafts/draft";
import { type Snapshot, withoutMedia } from "./drafts/snapshot";
import type { Finding, MediaPlace, Page, Purpose } from "../protocol";
import type { Tools } from "./tools";
import { attempt, button, element, say } from "./widgets";

type Kind = "picture" | "sound" | "video";
export type Named = [string, Blob];

/** A file, and where it is to go. With no purpose, it takes the first place of its kind. */
interface Delivery {
  file: Named;
  page: string;
  purpose?: Purpose;
}

const KINDS: Record<Kind, { mediaType: string; names: RegExp }> = {
  picture: { mediaType: "image/", names: /\.(jpe?g|png|webp|gif|bmp|svg|avif|hei[cf]|tiff?)$/i },
  sound: { mediaType: "audio/", names: /\.(mp3|wav|ogg|oga|opus|flac|m4a|aac|weba)$/i },
  video: { mediaType: "video/", names: /\.(mp4|m4v|mov|webm|mkv|avi)$/i },
};

const PURPOSES: Record<Purpose, { label: string; kind: Kind; help: string }> = {
  picture: { label: "Picture", kind: "picture", help: "It is shown with this page." },
  narration: { label: "Narration", kind: "sound", help: "It reads this page aloud." },
  effect: { label: "Sound effect", kind: "sound", help: "It plays once, as this page opens." },
  video: { label: "Video", kind: "video", help: "It plays in the place of this page’s picture." },
  music: { label: "Music", kind: "sound", help: "It plays on through this part of the game." },
  cover: { label: "Cover", kind: "picture", help: "It is shown as the game opens, and in the library." },
};

export function kindOf([name, { type }]: Named): Kind | undefined {
  const kinds = Object.keys(KINDS) as Kind[];
  return (
    kinds.find((kind) => KINDS[kind].names.test(name)) ?? kinds.find((kind) => type.startsWith(KINDS[kind].mediaType))
  );
}

export class MediaPanel {
  /** Called with the page whose media has changed. */
  onPlaced: (page: string) => void = () => undefined;
  readonly #draft: Draft;
  readonly #tools: Tools;
  readonly #checker: Checker;
  #previews: string[] = [];
  #shown = "";

  constructor(draft: Draft, tools: Tools, checker: Checker) {
    this.#draft = draft;
    this.#tools = tools;
    this.#checker = checker;
  }

  show(page: string, places: MediaPlace[]): void {
    const versions = this.#draft
      .files()
      .filter(({ name }) => places.some(({ file }) => file === name))
      .map(({ version }) => version);
    const shown = JSON.stringify([page, places, versions]);
    // Building the same rows again would stop a sound that is being listened to.
    if (shown === this.#shown) return;
    this.#shown = shown;
    for (const url of this.#previews) URL.revokeObjectURL(url);
    this.#previews = [];
    find("#media h2").textContent = `For the page “${page}”`;
    find("#places").replaceChildren(...places.map((place) => this.#row(page, place)));
  }

  showUnused(findings: Finding[]): void {
    const isUnused = ({ rule, file }: Finding): boolean =>
      ["MEDIA_UNUSED", "MEDIA_MISNAMED"].includes(rule) && file in this.#draft.now.media;
    const row = ({ file }: Finding): HTMLElement => {
      const remove = (): void => {
        const { texts, media } = this.#draft.now;
        this.#draft.set({ texts, media: withoutMedia(media, [file]) }, `Removed ${file}`);
        say(`Removed ${file}.`);
      };
      return element("li", "", element("span", "about", file), button("Remove", remove, "quiet"));
    };
    const rows = findings.filter(isUnused).map(row);
    find("#unused").hidden = rows.length === 0;
    find("#unused ul").replaceChildren(...rows);
  }

  /** Adds all the files as one version, so that one Undo takes them back. */
  async add(dropped: Named[], page: string | undefined, purpose?: Purpose): Promise<void> {
    const files = await Promise.all(dropped.map(readable));
    const { said, shown } = await this.#draft.change(async (before) => {
      const { title, pages } = await this.#checker.current();
      if (title === null) {
        throw new Error(
          "the game does not start yet. Mend what is under Findings, and then add its pictures and sounds",
        );
      }
      const target = pages.find(({ id }) => id === page)?.id ?? pages[0]?.id ?? "";
      const { deliveries, left } = deliver(files, { page: target, purpose }, pages);
      let snapshot = before;
      const sentences = [];
      for (const delivery of deliveries) {
        const placed = await this.#place(delivery, snapshot);
        snapshot = placed.snapshot;
        sentences.push(placed.said);
      }
      const isFew = deliveries.length <= Object.keys(KINDS).length;
      const done = isFew
        ? sentences.join(" ")
        : `${deliveries.length} files went to the pages that they are named for.`;
      const undone =
        left.length > 0 ? ` These are not named for any page, so drop them one at a time: ${left.join(", ")}.` : "";
      const added = isFew ? deliveries.map(({ file: [name] }) => name).join(" and ") : `${deliveries.length} files`;
      const label = `Added ${added}`;
      return { snapshot, label, said: (done + undone).trim(), shown: deliveries[0]?.page ?? target };
    });
    this.onPlaced(shown);
    say(said);
  }

  async #place(
    { file, page, purpose: wanted }: Delivery,
    { texts, media }: Snapshot,
  ): Promise<{ snapshot: Snapshot; said: string }> {
    const [name, contents] = file;
    const { places } = await this.#tools.ask("page", { page });
    const fitting = places.map(({ purpose }) => purpose).filter((own) => PURPOSES[own].kind === kindOf(file));
    const purpose = fitting.find((own) => own === wanted) ?? fitting[0];
    if (!purpose) throw new Error(`${name} is a ${kindOf(file) ?? "file"}, and this page cannot have one`);
    const { draft, path, replaces } = await this.#tools.ask("place", { draft: texts, page, purpose, name });
    const whose = purpose === "cover" || purpose === "music" ? "the game" : `the page “${page}”`;
    const loss = replaces.length > 0 || path in media ? " Undo brings back the one that it replaces." : "";
    return {
      snapshot: { texts: draft, media: { ...withoutMedia(media, replaces), [path]: contents } },
      said: `${name} is now the ${PURPOSES[purpose].label.toLowerCase()} of ${whose}, as ${path}.${loss}`,
    };
  }

  async #remove(page: string, purpose: Purpose, file: string): Promise<void> {
    const { label } = await this.#draft.change(async ({ texts, media }) => {
      await this.#checker.current();
      const { draft, removed } = await this.#tools.ask("clear", { draft: texts, page, purpose });
      return { snapshot: { texts: draft, media: withoutMedia(media, removed) }, label: `Removed ${file}` };
    });
    this.onPlaced(page);
    say(`${label}.`);
  }

  #row(page: string, { purpose, file }: MediaPlace): HTMLElement {
    const { label, kind, help } = PURPOSES[purpose];
    const contents = file === null ? undefined : this.#draft.now.media[file];
    const take = (files: File[]): void => {
      const named = files.map((picked): Named => [picked.name, picked]);
      attempt(() => this.add(named, page, purpose));
    };
    const choose = button(`Choose a ${kind}…`, () =>
      askForFiles({ accept: `${KINDS[kind].mediaType}*`, multiple: false }, take),
    );
    const buttons = element(
      "p",
      "buttons",
      choose,
      file !== null && button("Remove", () => this.#remove(page, purpose, file), "quiet"),
    );
    const row = element(
      "li",
      "",
      element("b", "", label),
      element("p", "faint", file ?? help),
      contents ? this.#preview(kind, file ?? "", contents) : null,
      buttons,
    );
    row.dataset.purpose = purpose;
    return row;
  }

  #preview(kind: Kind, name: string, contents: Blob): HTMLElement {
    // As an address that could be opened in a tab, an SVG would run its scripts.
    if (name.toLowerCase().endsWith(".svg")) return element("span", "");
    const src = URL.createObjectURL(contents);
    this.#previews.push(src);
    if (kind === "picture") return Object.assign(element("img", ""), { src, alt: "" });
    return Object.assign(element(kind === "sound" ? "audio" : "video", ""), { src, controls: true });
  }
}

/**
 * Of several files, one that is named for a page goes there. Any other goes to the target, if no other of its kind
 * would.
 */
function deliver(
  files: Named[],
  target: Omit<Delivery, "file">,
  pages: Page[],
): { deliveries: Delivery[]; left: string[] } {
  const normalised = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const ids = new Map(files.length > 1 ? pages.map(({ id }) => [normalised(id), id]) : []);
  const deliveries: Delivery[] = [];
  const unnamed: Named[] = [];
  for (const file of files) {
    const stem = normalised(file[0].replace(/^.*\/|\.[^.]*$/g, ""));
    const page = ids.get(stem);
    const pageOfTheEffect = ids.get(stem.replace(/sfx$/, ""));
    if (page !== undefined) deliveries.push({ file, page });
    else if (pageOfTheEffect !== undefined) deliveries.push({ file, page: pageOfTheEffect, purpose: "effect" });
    else unnamed.push(file);
  }
  const namedForTarget = deliveries.filter(({ page }) => page === target.page).map(({ file }) => file);
  const rivals = [...unnamed, ...namedForTarget].map(kindOf);
  const isAlone = (file: Named): boolean => rivals.indexOf(kindOf(file)) === rivals.lastIndexOf(kindOf(file));
  const left = unnamed.filter((file) => !isAlone(file)).map(([name]) => name);
  for (const file of unnamed.filter(isAlone)) deliveries.push({ file, ...target });
  return { deliveries, left };
}

/** A copy in memory, which outlives its original. A picture that only the browser can read becomes a PNG. */
async function readable([name, contents]: Named): Promise<Named> {
  if (!/\.(avif|hei[cf]|tiff?)$/i.test(name)) return [name, new Blob([await contents.arrayBuffer()])];
  const bitmap = await createImageBitmap(contents).catch(() =>
    Promise.reject(new Error(`this browser cannot read ${name}; save it as a JPEG picture first`)),
  );
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return [`${name}.png`, await canvas.convertToBlob()];
}
