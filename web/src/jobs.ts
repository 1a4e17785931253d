// Does the console's slow work, and answers each job by its id.

import { RunningElement } from "./elements";
import type { Files } from "./files";
import { unpacked } from "./manifest";
import { decodePicture, playVideo } from "./pictures";
import type { Effect, FileId, JobId, Manifest, Message, PictureJob } from "./protocol";
import type { Pixels } from "./rasterise";

export type Send = (message: Message, bytes?: ArrayLike<number>) => void;

export class Jobs {
  readonly #manifest: Manifest;
  readonly #files: Files;
  readonly #send: Send;
  readonly #typefaces = new Map<string, Promise<void>>();
  readonly #stoppable = new Map<JobId, AbortController>();
  readonly #elements = new Map<JobId, RunningElement>();
  #engine?: Promise<ArrayBuffer>;

  constructor(manifest: Manifest, files: Files, send: Send) {
    this.#manifest = manifest;
    this.#files = files;
    this.#send = send;
  }

  loadPicture({ job, file, ...box }: PictureJob): void {
    const load = async (): Promise<void> => {
      const { size, bytes } = await decodePicture(await this.#files.blob(file), box);
      this.#send({ type: "picture", job, size }, bytes);
    };
    load().catch((error: unknown) => this.#giveUp(job, error));
  }

  playVideo({ job, file, ...box }: PictureJob): void {
    const signal = this.#signal(job);
    const show = ({ size, bytes }: Pixels): void => this.#send({ type: "videoFrame", job, size }, bytes);
    this.#files
      .blob(file)
      .then((video) => playVideo(video, box, signal, show))
      .catch((error: unknown) => this.#giveUp(job, error));
  }

  /** A part that cannot be loaded is left out. */
  loadTheme({ job, typefaces, parts }: Extract<Effect, { type: "loadTheme" }>): void {
    const loads = parts.map(async ([part, file]) => {
      const blob = await this.#files.blob(file);
      if (part === "font") {
        this.#send({ type: "themePart", job, part, size: null }, new Uint8Array(await blob.arrayBuffer()));
      } else {
        const { size, bytes } = await decodePicture(blob);
        this.#send({ type: "themePart", job, part, size }, bytes);
      }
    });
    const typefaceLoads = typefaces.map((name) => this.#loadTypeface(name));
    void Promise.allSettled([...loads, ...typefaceLoads]).then(() => this.#send({ type: "themeLoaded", job }));
  }

  /** A file that cannot be loaded is left out. */
  loadFonts(job: JobId, files: FileId[]): void {
    const load = async (file: FileId): Promise<void> => {
      const blob = await this.#files.blob(file);
      this.#send({ type: "font", job, file }, new Uint8Array(await blob.arrayBuffer()));
    };
    void Promise.allSettled(files.map(load)).then(() => this.#send({ type: "fontsLoaded", job }));
  }

  provideTypeface(name: string, bytes: ArrayBuffer): void {
    this.#typefaces.set(name, Promise.resolve());
    this.#send({ type: "typeface", name }, new Uint8Array(bytes));
  }

  runElement(request: Extract<Effect, { type: "runElement" }>): void {
    const element = new RunningElement(request, this.#loadEngine(), this.#signal(request.job), this.#send);
    this.#elements.set(request.job, element);
  }

  pressControl(job: JobId, control: number): void {
    this.#elements.get(job)?.press(control);
  }

  cancel(job: JobId): void {
    this.#stoppable.get(job)?.abort();
    this.#stoppable.delete(job);
    this.#elements.delete(job);
  }

  /** An exported game has only the typefaces that it needs, so any other is passed over. */
  #loadTypeface(name: string): Promise<void> {
    const load = async (url?: string): Promise<void> => {
      if (!url) return;
      const response = await unpacked(url);
      this.provideTypeface(name, await response.arrayBuffer());
    };
    const loading = this.#typefaces.get(name) ?? load(this.#manifest.typefaces[name]);
    this.#typefaces.set(name, loading);
    loading.catch(() => this.#typefaces.delete(name));
    return loading;
  }

  #loadEngine(): Promise<ArrayBuffer> {
    this.#engine ??= unpacked(this.#manifest.elementEngine ?? "data:,").then((response) => response.arrayBuffer());
    this.#engine.catch(() => {
      this.#engine = undefined;
    });
    return this.#engine;
  }

  #signal(job: JobId): AbortSignal {
    const controller = new AbortController();
    this.#stoppable.set(job, controller);
    return controller.signal;
  }

  #giveUp(job: JobId, error: unknown): void {
    console.warn("A file is left out:", error);
    this.#send({ type: "failed", job });
  }
}
