// The built `dm-console`, which makes the pages and says what they should do.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = resolve(import.meta.dirname, "../..");
const PROGRAM = process.env.DM_CONSOLE ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/dm-console");
const SCRATCH = mkdtempSync(join(tmpdir(), "dm-web-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** A path in a new, empty folder. */
export const scratch = (name: string): string => join(mkdtempSync(join(SCRATCH, "x")), name);

export const attempt = (...args: string[]) => spawnSync(PROGRAM, args, { encoding: "utf8", maxBuffer: 2 ** 28 });

export function run(...args: string[]): string {
  const { status, stdout, stderr } = attempt(...args);
  if (status !== 0) throw new Error(`dm-console ${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

export function starter(format: string): string {
  const game = scratch("game");
  run("new", game, "--format", format);
  return game;
}

export function exported(game: string, name: string): string {
  const out = scratch(name);
  run("export", game, "--out", out, "--states", "2000");
  return out;
}

export function consoleSite(): string {
  const folder = scratch("site");
  run("export", "--console", "--out", folder, "--states", "2000");
  return folder;
}

export const onDisk = (game: string, seed = 0): string =>
  `${pathToFileURL(exported(game, "game.html")).href}?seed=${seed}`;

interface Line {
  page: string;
  text: string;
  ending: boolean;
  awaiting_roll: boolean;
  options: { enabled: boolean }[];
  roll: { faces: number[] } | null;
}

export interface Step {
  /** `null` rolls. */
  option: number | null;
  after: Line;
}

/** Plays a game with `replay`, always taking the first open option, until it has reached an ending. */
export function routeToAnEnding(game: string, seed: number): Step[] {
  const wanted = ({ awaiting_roll, options }: Line) =>
    awaiting_roll ? null : options.findIndex(({ enabled }) => enabled);
  // Each run guesses that the first option will do for a while, and is believed for as long as that holds.
  let known: Step["option"][] = [];
  while (known.length < 150) {
    const tried = [...known, ...Array<number>(8).fill(0)];
    const words = tried.map((option) => (option === null ? "roll" : `pick:${option + 1}`));
    const { stdout } = attempt("replay", game, "--size", "320x480", "--seed", String(seed), ...words);
    const lines = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line) as Line);
    for (const [index, line] of lines.entries()) {
      // Spindle has no endings, so its starter game just says so.
      if (line.ending || line.text.includes("The End")) {
        return lines.slice(1, index + 1).map((after, step) => ({ option: known[step] ?? null, after }));
      }
      known = [...tried.slice(0, index), wanted(line)];
      if (wanted(line) !== tried[index]) break;
    }
  }
  throw new Error(`${game} reached no ending with the seed ${seed}`);
}

const TYPES: Partial<Record<string, string>> = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/**
 * A static host on this machine. Each has a port, and so an origin, of its own.
 * As itch.io does, it tells the browser to unpack any file that starts like gzip, whatever the file's name.
 * `intercept` says whether it has taken a request for itself.
 */
export async function serve(
  folder: string,
  intercept: (url: string, response: ServerResponse) => boolean = () => false,
): Promise<{ url: string; stop: () => void }> {
  const server = createServer((request, response) => {
    if (intercept(request.url ?? "", response)) return;
    const path = join(folder, new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html"));
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      response.writeHead(404).end();
      return;
    }
    const bytes = readFileSync(path);
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) response.setHeader("Content-Encoding", "gzip");
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening).unref());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
