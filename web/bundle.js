// Bundles the TypeScript into classic scripts, since a page that is opened from disk cannot import modules.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import { buildSync } from "esbuild";

/** The folders of the packages that have been bundled. @type {Set<string>} */
const packages = new Set();

/** @type {(entry: string, define?: Record<string, string>) => string} */
const bundle = (entry, define = {}) => {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    metafile: true,
    define,
  });
  for (const file of Object.keys(metafile.inputs)) {
    const folder = /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0]?.text ?? "";
};

/**
 * An unchanged file keeps its date, so that the firmware, which embeds it, is not built again.
 * @type {(file: string, contents: string | Buffer) => void}
 */
const write = (file, contents) => {
  if (!existsSync(file) || !readFileSync(file).equals(Buffer.from(contents))) writeFileSync(file, contents);
};

const ELEMENT_WORKER = JSON.stringify(bundle("src/workers/element.ts"));
const PICTURE_WORKER = JSON.stringify(bundle("src/workers/picture.ts"));
write("dist/player.js", bundle("src/main.ts", { ELEMENT_WORKER, PICTURE_WORKER }));
write("dist/offline.js", bundle("src/workers/offline.ts"));
write("dist/player.css", bundle("src/player.css"));
write("dist/body.html", readFileSync("src/body.html", "utf8"));

write(
  "dist/workbench.js",
  bundle("src/workbench/main.ts", { TOOLS_WORKER: JSON.stringify(bundle("src/workers/tools.ts")) }),
);
write("dist/workbench.css", bundle("src/workbench/style.css"));
write("dist/workbench-body.html", readFileSync("src/workbench/body.html"));
write("dist/mp3.wasm", readFileSync("node_modules/wasm-media-encoders/wasm/mp3.wasm"));
const licences = [...packages].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
);
const lame =
  "The MP3 encoder is LAME, from https://lame.sourceforge.io, under the GNU Library General Public License, version 2 or later. It is a file of its own, as wasm-media-encoders builds it.";
write("dist/workbench-licences.txt", ["", ...licences, lame].join("\n\n"));
