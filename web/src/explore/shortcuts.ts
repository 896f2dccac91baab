import type { Picture } from "../board/picture";
import type { BoardStore } from "../board/store";
import { find, reasonFor } from "../dom";

/** Adds or removes a snake or ladder with two clicks. */
export class ShortcutTool {
  readonly #hint = find(HTMLElement, "#click-hint");
  #from: number | null = null;

  constructor(
    readonly store: BoardStore,
    readonly picture: Picture,
  ) {
    picture.element.onkeydown = ({ key }) => {
      if (key === "Escape") this.choose(null);
    };
  }

  choose(cell: number | null): void {
    this.#from = cell;
    this.picture.select(cell);
    this.#hint.textContent =
      cell === null
        ? "To add a snake or ladder, click where it starts and then where it leads."
        : `Where does cell ${String(cell)} lead? Click it again for nowhere, or press Escape.`;
  }

  pick(cell: number): void {
    if (this.#from === null) {
      this.choose(cell);
      return;
    }
    try {
      this.store.edit({ shortcut: String([this.#from, cell]) });
    } catch (error) {
      this.choose(null);
      this.#hint.textContent = reasonFor(error);
    }
  }
}
