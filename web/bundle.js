// Bundles the TypeScript into classic scripts, since a page that is opened from disk cannot import modules.

import { existsSync, readFileSync, writeFileSync } from "node:fs";

import { buildSync } from "esbuild";

/** @type {(entry: string, define?: Record<string, string>) => string} */
const bundle = (entry, define = {}) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, target: "es2022", write: false, define }).outputFiles[0]?.text ?? "";

/**
 * An unchanged file keeps its date, so that the firmware, which embeds it, is not built again.
 * @type {(file: string, text: string) => void}
 */
const write = (file, text) => {
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
};

write("dist/player.js", bundle("src/main.ts", { ELEMENT_WORKER: JSON.stringify(bundle("src/workers/element.ts")) }));
write("dist/offline.js", bundle("src/workers/offline.ts"));
write("dist/player.css", bundle("src/player.css"));
write("dist/body.html", readFileSync("src/body.html", "utf8"));
