import type { BoardStore } from "../board/store";
import { find } from "../dom";

/** Returns what shows the view. The editor and the judge are fetched when that is first called. */
export function practiseView(store: BoardStore): () => void {
  let loading: Promise<void> | undefined;
  return () => {
    loading ??= import("./desk").then(
      ({ openDesk }) => openDesk(store),
      () => {
        find(HTMLElement, "#judge-status").textContent =
          "The editor did not load. Check the connection, and reload the page.";
      },
    );
  };
}
