// Each entry of the browser's history names a timeline. The entries of one board's views share
// theirs, so Back finds that board as it was left, and never an older copy from an address.

import { tabShelf } from "../storage";
import { addressOf, readAddress, type ViewName } from "./address";
import type { BoardStore } from "./store";
import { keepTimeline, recallTimeline } from "./timeline";

/** A reload that meets a rewrite of the address loses the entry's state, so the tab keeps it too. */
function firstEntry(): unknown {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return history.state ?? (load?.type === "reload" ? Number(tabShelf.get("timeline")) : null);
}

/** Calls `show` whenever the view or the board changes, with the board for links to carry. */
export function navigate(
  store: BoardStore,
  show: (view: ViewName, board: string | null) => void,
): void {
  let id = 0;
  let view = readAddress().view;
  let board: string | null = null;
  let timer: number | undefined;

  function changed(): void {
    keepTimeline(id, store.timeline);
    // While the text is damaged, the address keeps the board that it has.
    if (!store.refusal) board = store.study.file;
    show(view, board);
    // Browsers limit how often a page may rewrite its address.
    clearTimeout(timer);
    const shown = location.hash;
    timer = window.setTimeout(() => {
      // An address that has just been followed changes before its event arrives.
      if (location.hash === shown) history.replaceState(id, "", addressOf(view, board));
    }, 200);
  }

  function follow(entry: unknown): void {
    const address = readAddress();
    const known = typeof entry === "number" && entry !== id ? recallTimeline(entry) : null;
    const isAnother = entry !== id && address.board !== null && address.board !== board;
    if (address.view !== view) scrollTo(0, 0);
    view = address.view;
    board = address.board;
    store.onChange = undefined;
    if (known) {
      id = entry as number;
      store.show(known);
    } else if (id === 0 || isAnother) {
      const isFirst = id === 0;
      id = Math.random();
      store.open(address.board ?? store.source.text);
      if (isFirst) store.timeline.past = [];
    }
    if (history.state !== id) history.replaceState(id, "");
    tabShelf.set("timeline", String(id));
    store.onChange = changed;
    changed();
  }

  addEventListener("popstate", () => follow(history.state));
  follow(firstEntry());
}
