// The service worker, by which a page on a server plays with no network.

declare const self: ServiceWorkerGlobalScope;
/** `dm-console export` writes this above the script. Every file but the page itself is named for its contents. */
declare const FILES: { needed: string[]; media: string[] };

// On itch.io and the like, many games share one origin.
const openCache = (): Promise<Cache> => caches.open(`dm-console:${self.registration.scope}`);
const absolute = (file: string): string => new URL(file, self.registration.scope).href;
const PAGE = absolute("index.html");
const OWN = new Set([...FILES.needed, ...FILES.media].map(absolute));

async function keep(files: string[]): Promise<void> {
  const cache = await openCache();
  for (const file of files.map(absolute)) {
    const cached = await cache.match(file);
    if (!cached) await cache.add(file);
  }
}

async function fromCacheOrNetwork(request: Request): Promise<Response> {
  const cache = await openCache();
  const response = (await cache.match(request)) ?? (await fetch(request));
  // A full cache costs only the next visit.
  if (response.ok && response.type === "basic" && !(await cache.match(request))) {
    cache.put(request, response.clone()).catch(console.warn);
  }
  return response;
}

async function keepThePage(): Promise<void> {
  let response = await fetch(self.registration.scope, { cache: "no-cache" });
  if (!response.ok) response = await fetch(PAGE);
  if (!response.ok) return;
  const cache = await openCache();
  // A browser will not open a page from an answer that was redirected.
  await cache.put(PAGE, new Response(response.body, { headers: response.headers }));
}

async function forgetOldFiles(): Promise<void> {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (request.url !== PAGE && !OWN.has(request.url)) await cache.delete(request);
  }
}

async function install(): Promise<void> {
  await keep(FILES.needed);
  await keepThePage();
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await forgetOldFiles();
  await self.clients.claim();
}

async function cachedPage(): Promise<Response> {
  const cache = await openCache();
  return (await cache.match(PAGE)) ?? Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page asks for the media that it has used, or for all of it once it is on a home screen.
self.addEventListener("message", (event) => {
  const wanted = event.data as string[] | "all";
  event.waitUntil(keep(wanted === "all" ? FILES.media : wanted.filter((url) => OWN.has(url))));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0] ?? "";
  const isThePage = request.mode === "navigate" && [PAGE, self.registration.scope].includes(address);
  if (isThePage) event.respondWith(fetch(request).catch(cachedPage));
  else if (OWN.has(request.url)) event.respondWith(fromCacheOrNetwork(request));
});

export {};
