// The worker that one element runs in.

import { Program } from "../wasm";

let program: Program | undefined;

addEventListener("message", ({ data }: MessageEvent<{ engine?: ArrayBuffer; request: string }>) => {
  // QuickJS asks for the time, but an element has a clock of its own.
  const imports = { env: { __rquickjs_host_now_us: () => 0 } };
  if (data.engine) program = new Program(new WebAssembly.Instance(new WebAssembly.Module(data.engine), imports));
  postMessage(program?.call(data.request));
});
