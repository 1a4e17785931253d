// What passes between the workbench and the worker that runs its tools.

import type { FileId, ToolAnswer, ToolRequest } from "../protocol";

/** Each request's fields, and its answer. */
export type Calls = {
  [Type in ToolRequest["type"]]: [
    Omit<Extract<ToolRequest, { type: Type }>, "type">,
    Extract<ToolAnswer, { type: Type }>["answer"],
  ];
};

/** What the author has decided about a chat model's answer. */
export type Decision = Pick<Calls["review"][0], "startsANewDraft" | "removes">;

export type Table = [FileId, string | Blob][];

export interface ToTheWorker {
  /** It comes with the first request. */
  module?: WebAssembly.Module;
  request: { type: keyof Calls };
  /** These take the place of the files that the last check had. */
  draft?: Table;
  /** These are for this request alone. */
  others: Table;
}

export interface FromTheWorker {
  json: string;
  files: [string, Blob][];
}
