// The calling convention of the programs in `wasm/`: one function, which takes bytes and gives bytes.

interface Exports {
  memory: WebAssembly.Memory;
  input(length: number): number;
  call(textLength: number, nowMs: number): number;
  output(): number;
}

export class Program {
  readonly #exports: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports as unknown as Exports;
  }

  call(text: string, bytes: ArrayLike<number> = [], nowMs = 0): string {
    const head = new TextEncoder().encode(text);
    const length = head.length + bytes.length;
    const input = this.bytes(this.#exports.input(length), length);
    input.set(head);
    input.set(bytes, head.length);
    const answerLength = this.#exports.call(head.length, nowMs);
    return this.text(this.#exports.output(), answerLength);
  }

  /** A view of the program's memory, which is good only until the next call. */
  bytes(address: number, length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#exports.memory.buffer, address >>> 0, length);
  }

  text(address: number, length: number): string {
    return new TextDecoder().decode(this.bytes(address, length));
  }
}
