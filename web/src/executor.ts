// The loop: it hands the console each message, carries out its effects, and wakes it at its next timeout.

import { BackButton } from "./back-button";
import type { Display } from "./display";
import { causeOf, showMessage } from "./dom";
import { readPicked } from "./dropping";
import type { Contents, Files } from "./files";
import { Jobs } from "./jobs";
import { showMirror } from "./mirror";
import { Mixer } from "./mixer";
import type { Answer, Effect, JobId, Manifest, Message } from "./protocol";
import type { Shelf } from "./shelf";
import { askForFiles, offerDownload } from "./transfers";
import type { OnEnd } from "./voice";
import type { Program } from "./wasm";

/** One byte more than the limit for a backup, which is enough for the console to refuse it. */
const MOST_BACKUP_BYTES = (64 << 20) + 1;
/** A picture that could not be fetched is tried again after this long. */
const RETRY_MS = 4000;

export class Executor {
  readonly jobs: Jobs;
  readonly mixer = new Mixer(() => setTimeout(() => this.send({ type: "warning", warning: "noVoice" })));
  readonly #program: Program;
  readonly #display: Display;
  readonly #files: Files;
  readonly #shelf: Shelf;
  readonly #manifest: Manifest;
  readonly #back?: BackButton;
  #timer?: ReturnType<typeof setTimeout>;
  #retry?: ReturnType<typeof setTimeout>;
  #unpacked?: Blob;
  #hasCrashed = false;

  constructor(program: Program, manifest: Manifest, display: Display, files: Files, shelf: Shelf) {
    this.#program = program;
    this.#display = display;
    this.#files = files;
    this.#shelf = shelf;
    this.#manifest = manifest;
    // The workbench's frame shares the workbench's history.
    if (!manifest.isPlaytest) this.#back = new BackButton(() => this.send({ type: "leave" }));
    const tryAgain = (): void => this.send({ type: "reconnected" });
    addEventListener("online", tryAgain);
    files.onMissed = () => {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(tryAgain, RETRY_MS);
    };
    this.jobs = new Jobs(manifest, files, this.send);
    files.unpack = (file) => {
      this.#unpacked = undefined;
      this.send({ type: "unpack", file });
      return this.#unpacked;
    };
  }

  readonly send = (message: Message, bytes?: ArrayLike<number>): void => {
    if (this.#hasCrashed) return;
    clearTimeout(this.#timer);
    let answer: Answer;
    try {
      answer = JSON.parse(this.#program.call(JSON.stringify(message), bytes, performance.now())) as Answer;
    } catch (error) {
      // A panic cannot be caught inside WebAssembly, and leaves the console in no state to go on.
      this.#hasCrashed = true;
      showMessage(`The console has stopped (${causeOf(error)}). Reload the page to go on from your last step.`);
      return;
    }
    for (const effect of answer.effects) this.#carryOut(effect);
    if (answer.timeoutMs !== null) {
      const delay = Math.ceil(answer.timeoutMs - performance.now());
      this.#timer = setTimeout(() => this.send({ type: "timeout" }), delay);
    }
  };

  openGames(reading: Promise<[string, Contents][]>): void {
    reading.then(
      (files) => this.send({ type: "opened", ...this.#shelf.add(files) }),
      (error: unknown) => this.send({ type: "refused", cause: causeOf(error) }),
    );
  }

  #carryOut(effect: Effect): void {
    switch (effect.type) {
      case "present":
        return this.#display.present(
          effect.area,
          this.#program.bytes(effect.address, effect.area.width * effect.area.height * 4),
        );
      case "mirror":
        this.#back?.follow(effect.mirror.hasAWayOut);
        return showMirror(effect.mirror, this.#display.size);
      case "lights":
        return this.#display.setLights(effect.levels);
      case "play":
        return this.mixer.play(
          effect.layer,
          () => this.#files.blob(effect.file),
          effect.looped,
          this.#answer(effect.job),
        );
      case "setPaused":
        return this.mixer.setPaused(effect.layer, effect.isPaused);
      case "stop":
        return this.mixer.stop(effect.layer);
      case "volumes":
        return this.mixer.setVolumes(effect);
      case "speak":
        return this.mixer.speak(effect.layer, effect.utterance, this.#answer(effect.job));
      case "loadFonts":
        return this.jobs.loadFonts(effect.job, effect.files);
      case "loadPicture":
        return this.jobs.loadPicture(effect);
      case "playVideo":
        return this.jobs.playVideo(effect);
      case "loadTheme":
        return this.jobs.loadTheme(effect);
      case "runElement":
        return this.jobs.runElement(effect);
      case "pressControl":
        return this.jobs.pressControl(effect.job, effect.control);
      case "cancel":
        return this.jobs.cancel(effect.job);
      case "fetchAhead":
        for (const file of effect.files) this.#files.fetchAhead(file);
        return;
      case "unpacked":
        this.#unpacked = new Blob([this.#program.bytes(effect.address, effect.length)]);
        return;
      case "offerBackup":
        return offerDownload(
          "dm-console-saves.zip",
          new Blob([this.#program.bytes(effect.address, effect.length)], { type: "application/zip" }),
        );
      case "askForBackup":
        return askForFiles({ accept: ".zip", multiple: false }, (files) => {
          for (const file of files) void this.#restore(file);
        });
      case "askForGame":
        return askForFiles({ accept: "", multiple: true }, (files) => this.openGames(readPicked(files)));
      case "keepFiles":
        this.#shelf.keep(effect.name).catch(() => this.send({ type: "warning", warning: "gameNotKept" }));
        return;
      case "forgetFiles":
        this.#shelf.forget(effect.name).catch(console.warn);
        return;
      case "openWorkbench":
        void this.#openTheWorkbench(this.#manifest.workbench ?? "");
        return;
    }
  }

  #answer(job: JobId | null): OnEnd {
    return (wasHeard) => {
      if (job !== null) this.send({ type: wasHeard ? "heard" : "failed", job });
    };
  }

  /** It is no part of the offline copy, and the browser's own error page would take the console's place. */
  async #openTheWorkbench(address: string): Promise<void> {
    const response = await fetch(address, { method: "HEAD" }).catch(() => undefined);
    if (response?.ok) location.assign(address);
    else this.send({ type: "refused", cause: "the workbench needs a network" });
  }

  async #restore(file: File): Promise<void> {
    const bytes = await file.slice(0, MOST_BACKUP_BYTES).arrayBuffer();
    this.send({ type: "backup", name: file.name }, new Uint8Array(bytes));
  }
}
