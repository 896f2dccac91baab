import { boardControls } from "../board/controls";
import { Picture } from "../board/picture";
import type { BoardStore } from "../board/store";
import { find, reasonFor } from "../dom";
import { showSections } from "../sections";
import { Stepper } from "./stepper";
import { textBox } from "./text-box";

/** Wires the view up, and returns what refreshes it. */
export function exploreView(store: BoardStore): () => void {
  const view = find(HTMLElement, "#explore");
  const hint = find(HTMLElement, "#click-hint");
  const showControls = boardControls(store, view);
  const showText = textBox(store);
  const picture = new Picture(find(HTMLElement, ".picture", view), pick);
  const stepper = new Stepper(paint);
  let from: number | null = null;
  let showsRoute: boolean | undefined;

  function choose(cell: number | null): void {
    from = cell;
    picture.select(cell);
    hint.textContent =
      cell === null
        ? "To add a snake or ladder, click where it starts and then where it leads. Arrow keys and Enter work too."
        : `Where does cell ${String(cell)} lead? Click it again for nowhere, or press Escape to leave it.`;
  }

  function pick(cell: number): void {
    if (from === null) {
      choose(cell);
      return;
    }
    try {
      store.edit({ shortcut: String([from, cell]) });
    } catch (error) {
      choose(null);
      hint.textContent = reasonFor(error);
    }
  }

  function paint(layer: number | null): void {
    if (store.study.search && showsRoute !== (layer === null)) {
      showsRoute = layer === null;
      picture.show(store.draw({ route: String(showsRoute) }), store.study.search.cells);
    }
    picture.showLayer(layer);
    choose(null);
  }

  picture.element.onkeydown = ({ key }) => {
    if (key === "Escape") choose(null);
  };

  return () => {
    const search = store.refusal ? null : store.study.search;
    find(HTMLElement, "#answer").textContent = store.refusal
      ? "This is not a board yet."
      : store.study.answer;
    find(HTMLElement, "#answer-again").textContent = store.refusal ? "" : store.study.answer;
    find(HTMLElement, "#house-rules").textContent = store.refusal ? "" : store.study.house_rules;
    picture.element.hidden = !store.study.search;
    picture.element.inert = !search;
    showsRoute = undefined;
    stepper.reset(search?.layers ?? [], search?.about_layers ?? "");
    if (!search) hint.textContent = "";
    showSections(find(HTMLElement, "#route"), search ? [search.route] : []);
    showText();
    showControls();
  };
}
