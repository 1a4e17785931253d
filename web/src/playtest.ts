// The console in the workbench's frame: it plays the draft that it is sent, and says which page it shows.

import { find } from "./dom";
import { readDropped } from "./dropping";
import type { Contents, Files } from "./files";
import type { Send } from "./jobs";
import type { Mixer } from "./mixer";
import type { NamedFile, Route } from "./protocol";
import { listenForDrops } from "./transfers";

/** A file's version changes whenever its contents do. */
export interface DraftFile {
  name: string;
  version: number;
  contents: string | Blob;
}

export type ToTheConsole =
  | { type: "edited"; mainFile: string; files: DraftFile[] }
  /** A page is heard if the author has asked for it, and not each time that its text is edited. */
  | { type: "jumped"; page: string; route: Route | null; isAskedFor: boolean };
export type FromTheConsole =
  { type: "ready" } | { type: "shown"; page: string } | { type: "dropped"; files: [string, Contents][] };

export function serveTheWorkbench(files: Files, send: Send, mixer: Mixer): void {
  const tell = (message: FromTheConsole): void => parent.postMessage(message, "*");
  let known = new Map<number, NamedFile[]>();
  addEventListener("message", ({ source, data }: MessageEvent<ToTheConsole>) => {
    if (source !== parent) return;
    if (data.type === "jumped") {
      send({ type: "jumped", page: data.page, route: data.route });
      if (data.isAskedFor) mixer.wake();
      return;
    }
    mixer.sleep();
    const earlier = known;
    const add = ({ name, contents }: DraftFile): NamedFile[] =>
      files.add([[name, typeof contents === "string" ? new TextEncoder().encode(contents) : contents]]);
    known = new Map(data.files.map((file) => [file.version, earlier.get(file.version) ?? add(file)]));
    for (const [version, file] of earlier) {
      if (!known.has(version)) files.remove(file);
    }
    send({ type: "edited", mainFile: data.mainFile, files: [...known.values()].flat() });
  });
  const main = find("main");
  const observer = new MutationObserver(() => {
    if (main.dataset.page) tell({ type: "shown", page: main.dataset.page });
  });
  observer.observe(main, { attributeFilter: ["data-page"] });
  document.body.classList.add("playtest");
  listenForDrops((transfer) => void readDropped(transfer).then((dropped) => tell({ type: "dropped", files: dropped })));
  tell({ type: "ready" });
}
