// Tells the author how safe the draft is: whether the browser has stored it, and when it was last downloaded.

import { causeOf, find } from "../../dom";
import type { HostWarning } from "../../protocol";
import { keepStorage } from "../../storage";
import { say } from "../widgets";
import type { DraftRecord } from "./database";
import { when } from "./dates";
import type { Draft } from "./draft";

const LIMITS: Partial<Record<HostWarning, string>> = {
  savesLastAWeek: "This browser forgets your drafts after a week without a visit. Download the Draft to keep it.",
  savesLastUntilItQuits: "This browser forgets your drafts when it quits. Download the Draft to keep it.",
};

export function describeTheDownload({ downloaded, current }: DraftRecord): string {
  if (!downloaded) return "Not yet downloaded";
  return `Downloaded ${when(downloaded.at)}${downloaded.version === current ? "" : ", and changed since"}`;
}

export function showHowItIsKept(draft: Draft): void {
  let hasAskedToKeep = false;
  draft.shelf.database.onBlocked = () =>
    warn("An earlier workbench is open in another tab. Close that tab, and your draft opens here.");
  draft.listen((event) => {
    const { failure, isStored } = draft.shelf;
    document.body.dataset.storage = storageState(failure, isStored);
    warn(
      failure
        ? `This browser is not keeping your work, since ${explained(failure)}. Download the Draft before you close this page.`
        : "",
    );
    const record = draft.history?.record;
    const saved = failure ? "Not saved" : "Saved";
    find("#kept").textContent = record ? `${saved} in this browser. ${describeTheDownload(record)}.` : "";
    if (event === "forked") {
      say(
        "Another tab changed this game at the same moment, so your work here goes on as a draft of its own. Both are under Drafts.",
      );
    }
    if (record && !hasAskedToKeep) {
      hasAskedToKeep = true;
      void keepStorage().then((warning) => {
        if (warning) say(LIMITS[warning] ?? "");
      });
    }
  });
}

function storageState(failure: unknown, isStored: boolean): string {
  if (failure) return "failing";
  return isStored ? "stored" : "storing";
}

function warn(words: string): void {
  const banner = find("#unkept");
  // A screen reader says an alert again each time that it is set.
  if (banner.textContent !== words) banner.textContent = words;
}

function explained(failure: unknown): string {
  if (failure instanceof DOMException && failure.name === "QuotaExceededError") return "it has no room left";
  return `its storage has failed (${causeOf(failure).replace(/\.$/, "")})`;
}
