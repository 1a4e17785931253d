// All the drafts in this browser. It stores their changes, and hears of those that other tabs make.

import { Database, type DraftRecord } from "./database";
import { DraftHistory } from "./history";

const RETRY_MS = 3000;

export class Shelf {
  readonly database = new Database();
  /** Why the last change could not be stored, until it has been. */
  failure?: unknown;
  /** Called after each attempt to store a change. `hasForked` says that the history has become a draft of its own. */
  onStored: (history: DraftHistory, hasForked: boolean) => void = () => undefined;
  onChangedElsewhere = (): void => undefined;
  /** The drafts that have changes to store. They stay here while another is shown. */
  readonly #unstored = new Set<DraftHistory>();
  readonly #otherTabs = new BroadcastChannel("dm-console-workbench-drafts");
  #isStoring = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#otherTabs.onmessage = () => this.onChangedElsewhere();
    // A page that the browser has frozen hears of nothing meanwhile.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.onChangedElsewhere();
    });
    addEventListener("beforeunload", (event) => {
      if (!this.isStored) event.preventDefault();
    });
  }

  get isStored(): boolean {
    return this.#unstored.size === 0;
  }

  /** The draft that was changed last comes first. */
  async list(): Promise<DraftRecord[]> {
    // Without any storage, the drafts in memory must still be found.
    const stored = await this.database.list().catch(() => []);
    const all = [...stored, ...[...this.#unstored].map(({ record }) => record)];
    const newest = new Map(all.map((record) => [record.id, record]));
    return [...newest.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  async open(id: string): Promise<DraftHistory | undefined> {
    return [...this.#unstored].find((history) => history.id === id) ?? DraftHistory.open(this.database, id);
  }

  /** Starts to store a draft's changes. Call it after each one. */
  keep(history: DraftHistory): void {
    this.#unstored.add(history);
    void this.#store();
  }

  async setInTheBin(id: string, isInTheBin: boolean): Promise<void> {
    await this.database.setDetails(id, { isInTheBin });
    this.#otherTabs.postMessage("changed");
  }

  async erase(id: string): Promise<void> {
    await this.database.erase(id);
    this.#otherTabs.postMessage("changed");
  }

  async #store(): Promise<void> {
    if (this.#isStoring) return;
    this.#isStoring = true;
    clearTimeout(this.#retry);
    for (const history of this.#unstored) {
      const id = history.id;
      try {
        while (!history.isStored) {
          await history.store();
          this.#otherTabs.postMessage("changed");
        }
        this.#unstored.delete(history);
        if (this.isStored) this.failure = undefined;
      } catch (error) {
        this.failure = error;
      }
      this.onStored(history, history.id !== id);
    }
    this.#isStoring = false;
    if (!this.isStored) this.#retry = setTimeout(() => void this.#store(), RETRY_MS);
  }
}
