// What this browser tab remembers through a reload, and which other tabs are open.

import { newId } from "./database";

const LOCK = "dm-console-workbench-tab:";

interface Memory {
  id?: string;
  /** The draft that it shows. Null is the first screen. */
  draft?: string | null;
}

const memory = (history.state ?? {}) as Memory;
/** A page that is not on https has no locks, and takes every other tab to be closed. */
const locks = navigator.locks as LockManager | undefined;

function remember(facts: Memory): void {
  Object.assign(memory, facts);
  history.replaceState(memory, "");
}

/** Holds an id's lock for as long as this tab is open. It gives false if another tab has that lock. */
function hold(id: string): Promise<boolean> {
  return new Promise((resolve) => {
    const keep = (lock: Lock | null): Promise<never> | undefined => {
      resolve(lock !== null);
      // A lock is held until this promise settles, which it never does.
      return lock ? new Promise(() => undefined) : undefined;
    };
    if (locks) locks.request(LOCK + id, { ifAvailable: true }, keep).catch(() => resolve(true));
    else resolve(true);
  });
}

export const thisTab = {
  get id(): string {
    return memory.id ?? "";
  },

  get draft(): Memory["draft"] {
    return memory.draft;
  },

  set draft(draft: string | null) {
    remember({ draft });
  },

  /** A tab that is the copy of another has that one's memory, and must take an id of its own. */
  async introduce(): Promise<void> {
    if (memory.id !== undefined && (await hold(memory.id))) return;
    remember({ id: newId() });
    await hold(this.id);
  },
};

export async function isAnotherOpenTab(id: string): Promise<boolean> {
  if (id === thisTab.id) return false;
  const all = await locks?.query().catch(() => undefined);
  return all?.held?.some(({ name }) => name === LOCK + id) ?? false;
}
