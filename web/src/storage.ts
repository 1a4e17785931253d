// Looks after the browser's storage: it asks for it to last, warns where it will not, and hears of other tabs' changes.

import type { HostWarning, Message } from "./protocol";

/** Other programs share the origin, on a disk as on itch.io. */
export const PREFIX = "dm-console:";

export function listenForOtherTabs(send: (message: Message) => void): void {
  const refresh = (): void => send({ type: "storeChanged" });
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(`${PREFIX}settings`)) refresh();
  });
  // A page that the browser has frozen, as it does on Back, hears of nothing meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh();
  });
}

/**
 * Call it once there is something to lose, since Firefox puts the question to the user. It gives any limit that
 * remains.
 */
export async function keepStorage(): Promise<HostWarning | undefined> {
  // A page that is not on https has no storage manager.
  const isKept = "storage" in navigator && (await navigator.storage.persist().catch(() => false));
  return safarisLimit(isKept);
}

/** No feature tells of these limits, so Safari's engine is known by its name. Every browser on an iPhone has it. */
function safarisLimit(isKept: boolean): HostWarning | undefined {
  if (!navigator.userAgent.includes("AppleWebKit") || navigator.userAgent.includes("Chrome/")) return undefined;
  if ([...location.ancestorOrigins].some((origin) => origin !== location.origin)) return "savesLastUntilItQuits";
  return isKept || matchMedia("(display-mode: standalone)").matches ? undefined : "savesLastAWeek";
}
