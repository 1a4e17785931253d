// Starts the console in the page.

import { unzipSync } from "fflate";

import { Display } from "./display";
import { causeOf, find, showMessage } from "./dom";
import { readDropped } from "./dropping";
import { Executor } from "./executor";
import { type Contents, Files } from "./files";
import { consoleImports, savesInMemory } from "./imports";
import { listenForInput } from "./input";
import { download, unpacked } from "./manifest";
import { keepACopy, reloadIfStale } from "./offline";
import type { Manifest, Start } from "./protocol";
import { Shelf } from "./shelf";
import { keepStorage, listenForOtherTabs } from "./storage";
import { listenForDrops } from "./transfers";
import { serveTheWorkbench } from "./playtest";
import { Program } from "./wasm";

async function loadGame(
  { mainFile, story, media }: Manifest["games"][number],
  files: Files,
): Promise<Start["games"][number]> {
  const response = await download(story);
  const zip = new Uint8Array(await response.arrayBuffer());
  const stories = Object.entries(unzipSync(zip)) as [string, Contents][];
  return { mainFile, files: files.add([...stories, ...Object.entries(media)]) };
}

/** 53 random bits, which is as many as a number holds exactly. */
function randomNumber(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** The `seed` in the page's address, if it is a whole number. */
function requestedSeed(): string | undefined {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d+$/.test(seed) ? seed : undefined;
}

async function start(manifest: Manifest): Promise<void> {
  const files = new Files();
  const shelf = new Shelf(files);
  const display = new Display(find("#screen"), find("canvas"), [...document.querySelectorAll<HTMLElement>("#lamps i")]);
  const playtestSaves = manifest.isPlaytest ? savesInMemory() : undefined;
  const onFirstSave = (): void => {
    if (playtestSaves) return;
    void keepStorage().then((warning) => {
      if (warning) executor.send({ type: "warning", warning });
    });
  };
  // Everything that the first screen needs is fetched side by side.
  const [{ instance }, games, typefaces, opened] = await Promise.all([
    WebAssembly.instantiateStreaming(
      unpacked(manifest.console, "application/wasm"),
      consoleImports(
        () => program,
        files,
        () => playtestSaves ?? localStorage,
        onFirstSave,
      ),
    ),
    Promise.all(manifest.games.map((game) => loadGame(game, files))),
    fetchTypefaces(manifest),
    // A browser that keeps nothing has nothing on its shelf.
    manifest.opensGames ? shelf.load().catch(() => []) : [],
  ]);
  const program: Program = new Program(instance);
  const executor: Executor = new Executor(program, manifest, display, files, shelf);
  for (const [name, bytes] of typefaces) executor.jobs.provideTypeface(name, bytes);
  showMessage();
  executor.send({
    type: "start",
    size: display.size,
    seed: requestedSeed() ?? String(randomNumber()),
    nonce: randomNumber(),
    fingertip: display.fingertip,
    prefersReducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    languages: [...navigator.languages],
    games,
    opened,
    hasWorkbench: manifest.workbench !== null,
    art: files.add(Object.entries(manifest.art)),
    ownSounds: files.add(Object.entries(manifest.ownSounds)),
    bundledTitles: manifest.bundledTitles,
    luckOnDice: manifest.luckOnDice,
    opensGames: manifest.opensGames,
    isPlaytest: manifest.isPlaytest ?? false,
  });
  display.onResize((size) => executor.send({ type: "resized", size, fingertip: display.fingertip }));
  listenForInput(display, executor.send);
  if (!playtestSaves) listenForOtherTabs(executor.send);
  // Even a page of one game takes drops, or else the browser would leave it to show the file.
  if (!manifest.isPlaytest) listenForDrops((transfer) => executor.openGames(readDropped(transfer)));
  if (manifest.isPlaytest) serveTheWorkbench(files, executor.send, executor.mixer);
  if (manifest.offline) {
    keepACopy(manifest.offline, () => executor.send({ type: "warning", warning: "playsOffline" })).catch(
      (error: unknown) => console.info("This page needs its network:", error),
    );
  }
}

function fetchTypefaces({ firstTypefaces, typefaces }: Manifest): Promise<[string, ArrayBuffer][]> {
  const fetchOne = async (name: string): Promise<[string, ArrayBuffer]> => {
    const response = await unpacked(typefaces[name] ?? "");
    return [name, await response.arrayBuffer()];
  };
  return Promise.all(firstTypefaces.map(fetchOne));
}

const manifest = JSON.parse(find("#manifest").textContent) as Manifest;
start(manifest).catch(async (error: unknown) => {
  if (manifest.offline && (await reloadIfStale())) return;
  document.querySelector("#cover")?.remove();
  const needsAServer = location.protocol === "file:" && manifest.offline !== null;
  showMessage(
    needsAServer
      ? "This copy plays from a web server. To play from a disk, export the game as one .html file."
      : `The game could not be started (${causeOf(error)}). It needs a browser from 2024 or later, and a network the first time.`,
  );
});
