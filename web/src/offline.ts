// Lets a page on a server be played again with no network.

import type { Url } from "./manifest";

/** A frame or an insecure page may not be allowed a service worker, and then simply needs its network. */
export async function prepareForOffline(serviceWorker: Url): Promise<void> {
  await navigator.serviceWorker.register(serviceWorker);
  const { active } = await navigator.serviceWorker.ready;
  // A visitor fetches only what they play. Whoever puts the game on a home screen wants all of it.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const wanted = isInstalled ? "all" : performance.getEntriesByType("resource").map(({ name }) => name);
  active?.postMessage(wanted);
  addEventListener("appinstalled", () => active?.postMessage("all"));
}
