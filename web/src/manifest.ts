// What `dm-console export` tells the page. `crates/author/src/export/manifest.rs` is its other half.

/** A relative URL, or a `data:` one in a page that is a single file. */
export type Url = string;

export interface Manifest {
  /** These two programs and the typefaces are compressed with zlib. */
  console: Url;
  elementEngine: Url | null;
  typefaces: Record<string, Url>;
  /** The typefaces that the first screen needs. */
  firstTypefaces: string[];
  /** `story` is a zip of the files that the runtime reads. */
  games: { mainFile: string; story: Url; media: Record<string, Url> }[];
  art: Record<string, Url>;
  ownSounds: Record<string, Url>;
  bundledTitles: string[];
  luckOnDice: boolean;
  /** Whether a game can be dropped on the page. */
  opensGames: boolean;
  serviceWorker: Url | null;
  workbench: Url | null;
  /** The workbench sets this for the console in its frame. */
  isPlaytest?: boolean;
}

export async function download(url: Url): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status})`);
  return response;
}

/** The files are compressed here and not by the server, since a static host may not do it, and a disk never does. */
export async function unpacked(url: Url, type = "application/octet-stream"): Promise<Response> {
  const body = (await download(url)).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(body, { headers: { "Content-Type": type } });
}
