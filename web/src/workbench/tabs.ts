// The tabs beside the text. The map and the odds are worked out only while they show.

import { causeOf, find } from "../dom";
import type { Tools } from "./tools";
import { element } from "./widgets";

export class Tabs {
  /** Called with the index of a page that was clicked on the map or among the odds. */
  onPagePicked: (index: number) => void = () => undefined;
  readonly #tools: Tools;
  readonly #tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  #open = "findings";
  #marked = -1;

  constructor(tools: Tools) {
    this.#tools = tools;
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () => this.open(tab.getAttribute("aria-controls") ?? ""));
    }
    find("#panels").addEventListener("click", (event) => {
      const index = pageLinkedFrom(event.target);
      if (index === undefined) return;
      event.preventDefault();
      this.onPagePicked(index);
    });
  }

  open(name: string): void {
    this.#open = name;
    for (const tab of this.#tabs) {
      const panel = tab.getAttribute("aria-controls");
      tab.ariaSelected = String(panel === name);
      find(`#${panel}`).hidden = panel !== name;
    }
    void this.refresh().then(() => this.markOnTheMap(this.#marked, true));
  }

  async refresh(): Promise<void> {
    const name = this.#open;
    if (name !== "map" && name !== "odds") return;
    try {
      // The tools have escaped the game's words in this HTML.
      find(`#${name}`).innerHTML = await this.#tools.ask(name, {});
      this.markOnTheMap(this.#marked, false);
    } catch (error) {
      find(`#${name}`).replaceChildren(element("p", "faint", `There is nothing to show, since ${causeOf(error)}.`));
    }
  }

  markOnTheMap(index: number, scrolls: boolean): void {
    document.querySelector("#map .here")?.classList.remove("here");
    this.#marked = index;
    const node = document.querySelector(`#map${index}`);
    node?.classList.add("here");
    if (scrolls) node?.scrollIntoView({ block: "nearest", inline: "center" });
  }
}

export function pageLinkedFrom(target: EventTarget | null): number | undefined {
  const link = target instanceof Element ? target.closest("a[href^='#page']") : null;
  return link ? Number(link.getAttribute("href")?.slice("#page".length)) : undefined;
}
