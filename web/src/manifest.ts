// Fetches the files that a manifest names.

/** A relative URL, or a `data:` one in a page that is a single file. */
export type Url = string;

export async function download(url: Url): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status})`);
  // Some hosts answer for a missing file with their index page.
  const isAPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (isAPage) throw new Error(`${url} is missing from its host`);
  return response;
}

/** The files are compressed here and not by the server, since a static host may not do it, and a disk never does. */
export async function unpacked(url: Url, type = "application/octet-stream"): Promise<Response> {
  const body = (await download(url)).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(body, { headers: { "Content-Type": type } });
}
