// The copy of a site that the browser keeps. It is always one whole version: a page, and all that it needs to start.

import type { Manifest, Offline } from "./protocol";

export class Copy {
  readonly #scope: string;

  /** `scope` is the address of the site's folder. */
  constructor(scope: string) {
    this.#scope = scope;
  }

  get pageAddress(): string {
    return this.#absolute("index.html");
  }

  /** Whether the address is that of a file which is named for its contents. */
  isOfAFile(address: string): boolean {
    return address.startsWith(this.#absolute("files/")) && /\/[0-9a-f]{16}\.\w+$/.test(address);
  }

  async page(): Promise<string | undefined> {
    const response = await this.#match(this.pageAddress);
    return response?.text();
  }

  async has(file: string): Promise<boolean> {
    return (await this.#match(file)) !== undefined;
  }

  /** Gives a file from the copy, or else fetches, checks and keeps it. */
  async file(file: string, priority: RequestPriority = "auto"): Promise<Response> {
    const kept = await this.#match(file);
    if (kept) return kept;
    const address = this.#absolute(file);
    // The browser's own cache may hold a wrong answer.
    const blob = await checked(address, { priority }).catch(() => checked(address, { priority, cache: "reload" }));
    const cache = await this.#open();
    // A full cache costs only the next visit.
    await cache.put(address, new Response(blob)).catch(console.warn);
    return new Response(blob);
  }

  /** Gives the page that the host has now, past any cache on the way. */
  async latestPage(): Promise<string> {
    const response = await fetch(`${this.pageAddress}?at=${Date.now()}`, { cache: "no-store" });
    const page = await response.text();
    if (!response.ok || !offlineOf(page)) throw new Error(`the host has not given the page (${response.status})`);
    return page;
  }

  /** Makes this page the copy, once all that it needs is at hand. */
  async switchTo(page: string): Promise<void> {
    const earlier = await this.page();
    if (page === earlier) return;
    const needed = offlineOf(page)?.needed ?? [];
    await Promise.all(needed.map((file) => this.file(file)));
    const areKept = await Promise.all(needed.map((file) => this.has(file)));
    if (areKept.includes(false)) throw new Error("there is no room for a copy");
    const cache = await this.#open();
    await cache.put(this.pageAddress, asPage(page));
    // A tab may still be playing the version before, whose files the host no longer has.
    const files = [page, earlier ?? ""].map(offlineOf).flatMap((it) => (it ? [...it.needed, ...it.rest] : []));
    const wanted = new Set([this.pageAddress, ...files.map((file) => this.#absolute(file))]);
    for (const request of await cache.keys()) {
      if (!wanted.has(request.url)) await cache.delete(request);
    }
  }

  async #match(file: string): Promise<Response | undefined> {
    const cache = await this.#open();
    return cache.match(this.#absolute(file));
  }

  /** On itch.io and the like, many games share one origin. */
  #open(): Promise<Cache> {
    return caches.open(`dm-console:${this.#scope}`);
  }

  #absolute(file: string): string {
    return new URL(file, this.#scope).href;
  }
}

export function asPage(page: string): Response {
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** The JSON of a page's manifest, which differs whenever the game or the player's programs do. */
export function manifestOf(page: string): string | undefined {
  // The dots keep this from matching, or ending, the script that it is in.
  return /<script type="application.json" id="manifest">(.*?)<.script>/.exec(page)?.[1];
}

function offlineOf(page: string): Offline | undefined {
  return (JSON.parse(manifestOf(page) ?? "{}") as Partial<Manifest>).offline ?? undefined;
}

/** A file's name is the start of its SHA-1, so a wrong or a cut-off answer is never kept. */
async function checked(address: string, options: RequestInit): Promise<Blob> {
  const response = await fetch(address, options);
  const blob = await response.blob();
  const digest = await crypto.subtle.digest("SHA-1", await blob.arrayBuffer());
  const name = new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
  if (!address.includes(`/${name}.`)) throw new Error(`${address} is missing from its host (${response.status})`);
  return blob;
}
