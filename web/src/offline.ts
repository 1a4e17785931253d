// Keeps a copy of a page on a server, so that it plays with no network, and tells of a new version.

import { Copy, manifestOf } from "./copy";
import { find } from "./dom";
import type { Offline } from "./protocol";

const LOOK_AGAIN_MS = 60_000;
/** The first pages' own pictures and sounds come first. */
const HEAD_START_MS = 1500;

const copy = new Copy(new URL(".", document.baseURI).href);
const isThisVersion = (page: string): boolean => manifestOf(page) === find("#manifest").textContent;

/**
 * `onComplete` is called once the last file has been fetched. A frame or an insecure page may not be allowed a service
 * worker, and then simply needs its network.
 */
export async function keepACopy({ worker, rest }: Offline, onComplete: () => void): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  let hasFetched = (await copy.page()) === undefined;
  // The worker starts with a copy to serve.
  await copy
    .latestPage()
    .then((page) => copy.switchTo(page))
    .catch(console.info);
  await navigator.serviceWorker.register(worker);
  await navigator.serviceWorker.ready;
  let isComplete = false;
  let isBusy = false;
  let declined: string | undefined;
  const fetchTheRest = async (): Promise<void> => {
    let lacksAny = false;
    for (const file of rest) {
      if (await copy.has(file)) continue;
      hasFetched = true;
      await copy.file(file, "low").catch(console.info);
      lacksAny ||= !(await copy.has(file));
      if (!navigator.onLine) return;
    }
    isComplete = !lacksAny;
    if (isComplete && hasFetched) onComplete();
  };
  const catchUp = async (): Promise<void> => {
    const page = await copy.latestPage();
    await copy.switchTo(page);
    if (isThisVersion(page)) {
      if (!isComplete && !savesData()) await fetchTheRest();
    } else if (page !== declined) {
      offerAReload(() => {
        declined = page;
      });
    }
  };
  const look = (): void => {
    if (isBusy || document.hidden) return;
    isBusy = true;
    void catchUp()
      .catch(console.info)
      .finally(() => {
        isBusy = false;
      });
  };
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  setInterval(look, LOOK_AGAIN_MS);
  look();
}

/** A page that has come from a cache may name files that its host no longer has. Says whether it is being replaced. */
export async function reloadIfStale(): Promise<boolean> {
  const page = await copy.latestPage().catch(() => undefined);
  const address = new URL(location.href);
  // The mark gets past the cache, and keeps the page from reloading for ever.
  if (page === undefined || isThisVersion(page) || address.searchParams.has("at")) return false;
  address.searchParams.set("at", String(Date.now()));
  location.replace(address);
  return true;
}

/** Whoever has put the game on a home screen wants all of it. */
function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return connection?.saveData === true && !matchMedia("(display-mode: standalone)").matches;
}

function offerAReload(onDeclined: () => void): void {
  const offer = find("#update");
  offer.hidden = false;
  find("#reload").onclick = () => location.reload();
  find("#later").onclick = () => {
    offer.hidden = true;
    onDeclined();
  };
}
