// The console that plays the draft. It has a frame to itself, since it takes a whole page's keys and style.

import { find } from "../dom";
import type { Contents } from "../files";
import { unpacked } from "../manifest";
import type { FromTheConsole, ToTheConsole } from "../playtest";
import { manifest } from "./manifest";

export class ConsoleFrame {
  onShown: (page: string) => void = () => undefined;
  onDropped: (files: [string, Contents][]) => void = () => undefined;
  readonly #frame = find<HTMLIFrameElement>("#playtest iframe");
  #ready?: Promise<void>;

  /** The console starts with the first message, by which time its frame has a size. */
  async send(message: ToTheConsole): Promise<void> {
    this.#ready ??= this.#start();
    await this.#ready;
    this.#frame.contentWindow?.postMessage(message, "*");
  }

  async #start(): Promise<void> {
    const text = async (name: string): Promise<string> => {
      const response = await unpacked(manifest.playerFiles[name] ?? "");
      return response.text();
    };
    const [style, body, script] = await Promise.all(["player.css", "body.html", "player.js"].map(text));
    const playtestManifest = { ...manifest.console, opensGames: false, isPlaytest: true };
    // A `<` in the JSON could end its script element.
    const json = JSON.stringify(playtestManifest).replaceAll("<", "\\u003c");
    this.#frame.srcdoc = [
      `<!doctype html><html lang="en"><title>The console</title><style>${style}</style>`,
      body,
      `<script type="application/json" id="manifest">${json}</script>`,
      `<script>${script}</script>`,
    ].join("");
    await new Promise<void>((ready) =>
      addEventListener("message", ({ source, data }: MessageEvent<FromTheConsole>) => {
        if (source !== this.#frame.contentWindow) return;
        if (data.type === "ready") ready();
        else if (data.type === "shown") this.onShown(data.page);
        else this.onDropped(data.files);
      }),
    );
  }
}
