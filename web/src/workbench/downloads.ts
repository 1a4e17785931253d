// The finished game: as a cartridge, or as a web page.

import { download, unpacked, type Url } from "../manifest";
import type { Checked, NamedFile } from "../protocol";
import { offerDownload } from "../transfers";
import type { Draft } from "./drafts/draft";
import { manifest } from "./manifest";
import type { Named } from "./media";
import { toMp3 } from "./mp3";
import type { Tools } from "./tools";
import { element, say, showResult } from "./widgets";

const KEEP_THE_DRAFT =
  "This is for players: your notes are not in it, and its pictures are made smaller. The file to keep is the Draft, so download that too.";

export async function downloadCartridge(tools: Tools, draft: Draft, checked: Checked): Promise<void> {
  const converted = await convertSounds(tools, draft);
  say("Packing the cartridge…");
  const { answer, files } = await tools.askWith("pack", converted, (named) => ({ converted: named }));
  const name = offer(checked.title, ".zip", files);
  const about = element(
    "details",
    "",
    element("summary", "", "If it is for another maker’s console or player"),
    paragraph("Unpack the zip, and put the files themselves at the top of the stick or among its stories."),
    paragraph(answer.verdict),
    list(answer.differences),
  );
  const how = paragraph(
    `Look for ${name} among your downloads. Copy it to a USB stick just as it is, and put the stick in the console.`,
  );
  showResult("Your cartridge is ready", errors(checked), how, list(answer.warnings), paragraph(KEEP_THE_DRAFT), about);
}

export async function downloadPage(tools: Tools, draft: Draft, checked: Checked, isOneFile: boolean): Promise<void> {
  const converted = await convertSounds(tools, draft);
  say("Making the web page…");
  const fields = (named: NamedFile[]) => ({
    converted: named.slice(0, converted.length),
    player: named.slice(converted.length),
    isOneFile,
  });
  const { answer, files } = await tools.askWith(
    "export",
    [...converted, ...(await playerFiles(checked.format ?? ""))],
    fields,
  );
  const name = offer(checked.title, isOneFile ? ".html" : "-web.zip", files);
  const how = isOneFile
    ? "Send it to a friend: it opens in any browser, with no network."
    : "For a link, upload it to itch.io as a project of the kind HTML, and tick “This file will be played in the browser” and “Mobile friendly”.";
  showResult(
    "Your web page is ready",
    errors(checked),
    paragraph(`Look for ${name} among your downloads. ${how}`),
    list(answer),
    paragraph(KEEP_THE_DRAFT),
  );
}

/** MP3 copies of the sounds that are in another format. The tools name any that could not be converted. */
async function convertSounds(tools: Tools, draft: Draft): Promise<Named[]> {
  const converted: Named[] = [];
  const sounds = await tools.ask("soundsToConvert", {});
  for (const [index, name] of sounds.entries()) {
    say(`Converting sounds: ${index + 1} of ${sounds.length}…`);
    try {
      const mp3 = await toMp3(draft.now.media[name] ?? new Blob());
      converted.push([name, mp3]);
    } catch (error) {
      console.warn(error);
    }
  }
  return converted;
}

/** Every file just as it is, even of a game that does not start. */
export async function downloadDraft(tools: Tools, draft: Draft): Promise<void> {
  const title = draft.history?.details.title;
  const { mainFile } = draft.now.texts;
  const all = draft.files().map(({ name, contents }): Named => [name, new Blob([contents])]);
  const noteTheDownload = draft.noteADownload();
  const { files } = await tools.askWith("keep", all, (named) => ({ mainFile, files: named }));
  const name = offer(title, "-draft.zip", files);
  noteTheDownload();
  say(`Look for ${name} among your downloads, and keep it. Drop it here to go on with it.`);
}

function offer(title: string | null | undefined, ending: string, files: Named[]): string {
  const words = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const stem = words?.join("-").slice(0, 60) ?? "game";
  const name = stem + ending;
  for (const [, contents] of files) offerDownload(name, contents);
  say("");
  return name;
}

function playerFiles(format: string): Promise<Named[]> {
  const { elementEngine, typefaces, ownSounds } = manifest.console;
  const fetched = (urls: Record<string, Url>, path: (name: string) => string, get = unpacked): Promise<Named>[] =>
    Object.entries(urls).map(async ([name, url]): Promise<Named> => {
      const response = await get(url);
      return [path(name), await response.blob()];
    });
  return Promise.all([
    ...fetched(manifest.playerFiles, (name) => name),
    ...fetched(
      { [format]: manifest.players[format] ?? "", element: elementEngine ?? "" },
      (name) => `${name}.wasm.zlib`,
      download,
    ),
    ...fetched(typefaces, (name) => `fonts/${name}.ttf`),
    ...fetched(ownSounds, (stem) => `${stem}.mp3`, download),
  ]);
}

const paragraph = (words: string): HTMLElement => element("p", "", words);
const list = (items: string[]): HTMLElement => element("ul", "", ...items.map((item) => element("li", "", item)));

function errors({ findings }: Checked): HTMLElement | false {
  if (findings[0]?.severity !== "error") return false;
  return element("p", "remark error", "The game still has errors, which players may meet. They are under Findings.");
}
