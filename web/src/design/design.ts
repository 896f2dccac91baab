import { boardControls } from "../board/controls";
import { Picture } from "../board/picture";
import type { BoardStore } from "../board/store";
import { find } from "../dom";
import { controlsIn, remember } from "../options";
import { requirementsForm } from "./form";
import { OddsPanel } from "./odds";
import { Search } from "./search";
import { sheetPanel } from "./sheet";
import { Words } from "./words";

/** Wires the view up, and returns what refreshes it. */
export function designView(store: BoardStore): () => void {
  const view = find(HTMLElement, "#design");
  const form = find(HTMLFormElement, "#requirements");
  const picture: Picture = new Picture(find(HTMLElement, ".picture", view), (cell) => {
    if (odds.placesTokens) odds.toggleToken(cell);
    else words.writeOn(cell);
  });
  remember(
    "design",
    controlsIn(view).filter((control) => !control.closest(".of-board")),
  );
  const words = new Words(store, picture);
  const odds = new OddsPanel(store, picture, view);
  const search = new Search(store, form, words);
  const panels = [
    boardControls(store, view),
    requirementsForm(store, form),
    sheetPanel(store, view, picture),
  ];
  return () => {
    for (const refresh of panels) refresh();
    for (const part of [words, odds, search]) part.refresh();
  };
}
