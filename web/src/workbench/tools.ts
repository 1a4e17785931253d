// Asks the worker, one request at a time, and starts another worker if it fails or hangs.

import { unpacked } from "../manifest";
import type { Checked, NamedFile } from "../protocol";
import type { DraftFile } from "../playtest";
import { manifest } from "./manifest";
import type { Calls, FromTheWorker, Table, ToTheWorker } from "./calls";

/** `bundle.js` puts the worker's script here, since a page on a disk cannot start one from a file. */
declare const TOOLS_WORKER: string;

/** An SVG can take for ever to draw. A pack or an export is given as long as it needs. */
const PICTURE_TIME_LIMIT_MS = 20_000;
/** The ids of a draft's files are their versions, which stay below this. */
const FIRST_OTHER_FILE = 2 ** 30;

interface Reply<Type extends keyof Calls> {
  answer: Calls[Type][1];
  files: [string, Blob][];
}

export class Tools {
  readonly #module = WebAssembly.compileStreaming(unpacked(manifest.program, "application/wasm"));
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();

  async ask<Type extends keyof Calls>(type: Type, fields: Calls[Type][0]): Promise<Calls[Type][1]> {
    const reply = await this.#enqueue(type, fields, { others: [] });
    return reply.answer;
  }

  /** For a request that reads files other than the draft's, or gives some. */
  askWith<Type extends keyof Calls>(
    type: Type,
    files: [string, Blob][],
    fields: (files: NamedFile[]) => Calls[Type][0],
  ): Promise<Reply<Type>> {
    const others: Table = files.map(([, contents], index) => [FIRST_OTHER_FILE + index, contents]);
    const named = files.map(([name], index) => ({ name, file: FIRST_OTHER_FILE + index }));
    return this.#enqueue(type, fields(named), { others });
  }

  async check(mainFile: string, draft: DraftFile[]): Promise<Checked> {
    const files = draft.map(({ name, version }) => ({ name, file: version }));
    const table: Table = draft.map(({ version, contents }) => [version, contents]);
    const reply = await this.#enqueue("check", { mainFile, files }, { draft: table, others: [] });
    return reply.answer;
  }

  formats(): Promise<Calls["start"][1]> {
    return this.ask("start", settings());
  }

  #enqueue<Type extends keyof Calls>(
    type: Type,
    fields: Calls[Type][0],
    files: Omit<ToTheWorker, "request">,
  ): Promise<Reply<Type>> {
    const run = async (): Promise<Reply<Type>> => {
      if (!this.#worker) {
        const module = await this.#module;
        this.#worker = new Worker(URL.createObjectURL(new Blob([TOOLS_WORKER], { type: "text/javascript" })));
        await this.#post(this.#worker, { module, request: { type: "start", ...settings() }, others: [] });
      }
      const reply = await this.#post(this.#worker, { request: { type, ...fields }, ...files });
      const outcome = JSON.parse(reply.json) as { Ok: { answer: Calls[Type][1] } } | { Err: string };
      if ("Err" in outcome) throw new Error(outcome.Err);
      return { answer: outcome.Ok.answer, files: reply.files };
    };
    const reply = this.#queue.then(run);
    this.#queue = reply.catch(() => undefined);
    return reply;
  }

  #post(worker: Worker, message: ToTheWorker): Promise<FromTheWorker> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<FromTheWorker>((resolve, reject) => {
      const giveUp = (cause: string): void => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(cause));
      };
      if (message.request.type === "openAPicture") {
        timer = setTimeout(() => giveUp("a picture takes too long to draw"), PICTURE_TIME_LIMIT_MS);
      }
      worker.onmessage = ({ data }: MessageEvent<FromTheWorker>) => resolve(data);
      worker.onerror = (error) => giveUp(`the tools have stopped (${error.message})`);
      worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }
}

function settings(): Calls["start"][0] {
  const { ownSounds, bundledTitles, luckOnDice } = manifest.console;
  return { ownSounds: Object.keys(ownSounds), bundledTitles, luckOnDice };
}
