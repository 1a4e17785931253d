// The service worker, by which a page on a server plays with no network. It serves any version of the site.

import { asPage, Copy } from "../copy";

declare const self: ServiceWorkerGlobalScope;

/** The copy is used if the host takes longer than this to say which version it has, or to send a new one. */
const PATIENCE_FOR_THE_HOST_MS = 700;
const PATIENCE_FOR_A_VERSION_MS = 3000;

const copy = new Copy(self.registration.scope);

/** Waits until the work has succeeded or failed, or the time is up. */
function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work.catch(() => undefined), new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}

async function openThePage(event: FetchEvent): Promise<Response> {
  if ((await copy.page()) === undefined) return fetch(event.request);
  const latest = copy.latestPage();
  const update = latest.then((page) => copy.switchTo(page));
  event.waitUntil(update.catch(console.info));
  if (await within(PATIENCE_FOR_THE_HOST_MS, latest)) await within(PATIENCE_FOR_A_VERSION_MS, update);
  return asPage((await copy.page()) ?? "");
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  const address = url.split(/[?#]/)[0] ?? "";
  if (mode === "navigate" && [copy.pageAddress, self.registration.scope].includes(address)) {
    event.respondWith(openThePage(event));
  } else if (copy.isOfAFile(url)) {
    event.respondWith(copy.file(url));
  }
});
