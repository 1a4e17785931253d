// The service worker, by which a page on a server plays with no network.

declare const self: ServiceWorkerGlobalScope;
/** `dm-console export` writes this above the script. Every file but the page itself is named for its contents. */
declare const FILES: { needed: string[]; media: string[] };

// On itch.io and the like, many games share one origin.
const cache = (): Promise<Cache> => caches.open(`dm-console:${self.registration.scope}`);
const absolute = (file: string): string => new URL(file, self.registration.scope).href;
const PAGE = absolute("index.html");
const OWN = new Set([...FILES.needed, ...FILES.media].map(absolute));

async function keep(files: string[]): Promise<void> {
  const kept = await cache();
  for (const file of files.map(absolute)) if (!(await kept.match(file))) await kept.add(file);
}

async function fromCacheOrNetwork(request: Request): Promise<Response> {
  const kept = await cache();
  const response = (await kept.match(request)) ?? (await fetch(request));
  // A full cache costs only the next visit.
  if (response.ok && response.type === "basic" && !(await kept.match(request)))
    kept.put(request, response.clone()).catch(console.warn);
  return response;
}

async function keepThePage(): Promise<void> {
  const response = await fetch(self.registration.scope, { cache: "no-cache" }).then((answer) =>
    answer.ok ? answer : fetch(PAGE),
  );
  // A browser will not open a page from an answer that was redirected.
  if (response.ok) await (await cache()).put(PAGE, new Response(response.body, { headers: response.headers }));
}

async function forgetOldFiles(): Promise<void> {
  const kept = await cache();
  for (const request of await kept.keys())
    if (request.url !== PAGE && !OWN.has(request.url)) await kept.delete(request);
}

self.addEventListener("install", (event) =>
  event.waitUntil(
    keep(FILES.needed)
      .then(keepThePage)
      .then(() => self.skipWaiting()),
  ),
);
self.addEventListener("activate", (event) => event.waitUntil(forgetOldFiles().then(() => self.clients.claim())));
// The page asks for the media that it has used, or for all of it once it is on a home screen.
self.addEventListener("message", (event) => {
  const wanted = event.data as string[] | "all";
  event.waitUntil(keep(wanted === "all" ? FILES.media : wanted.filter((url) => OWN.has(url))));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isThePage =
    request.mode === "navigate" && [PAGE, self.registration.scope].includes(request.url.split(/[?#]/)[0] ?? "");
  if (isThePage)
    event.respondWith(fetch(request).catch(async () => (await (await cache()).match(PAGE)) ?? Response.error()));
  else if (OWN.has(request.url)) event.respondWith(fromCacheOrNetwork(request));
});

export {};
