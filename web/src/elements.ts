// Runs each of a Spindle game's elements in QuickJS, in a worker of its own. The element's code is never given to the
// browser's own engine, so it can reach no network and no storage, and it has the same limits as on the console.

import type { Effect, Message } from "./protocol";

/** The source of `workers/element.ts`, which `bundle.js` puts here. */
declare const ELEMENT_WORKER: string;

/** What a worker is sent: the engine with the component, and then each press. */
export interface WorkerRequest {
  engine?: ArrayBuffer;
  request: string;
}

// A page on a disk can start a worker only from a blob.
let workerUrl: string | undefined;

export class RunningElement {
  readonly #request: Extract<Effect, { type: "runElement" }>;
  readonly #send: (message: Message) => void;
  readonly #worker: Worker;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    request: Extract<Effect, { type: "runElement" }>,
    engine: Promise<ArrayBuffer>,
    signal: AbortSignal,
    send: (message: Message) => void,
  ) {
    this.#request = request;
    this.#send = send;
    workerUrl ??= URL.createObjectURL(new Blob([ELEMENT_WORKER], { type: "text/javascript" }));
    this.#worker = new Worker(workerUrl);
    this.#worker.addEventListener("message", ({ data }: MessageEvent<string>) => {
      clearTimeout(this.#timer);
      send({ type: "element", job: request.job, reply: data });
    });
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#fail(`${request.name}.js has crashed`);
    });
    signal.addEventListener("abort", () => this.#stop());
    // A slow network is not the element's fault, so its time starts once the engine is here.
    engine.then(
      (engine) => {
        if (!signal.aborted) this.#ask({ engine, request: request.component });
      },
      () => this.#fail("it could not be started"),
    );
  }

  press(control: number): void {
    this.#ask({ request: String(control) });
  }

  #ask(request: WorkerRequest): void {
    this.#timer = setTimeout(() => this.#fail(`${this.#request.name}.js ran for too long`), this.#request.timeLimitMs);
    this.#worker.postMessage(request);
  }

  #fail(reason: string): void {
    this.#stop();
    this.#send({ type: "elementStopped", job: this.#request.job, reason });
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#worker.terminate();
  }
}
