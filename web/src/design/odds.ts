import type { BoardStore } from "../board/store";
import { find, reasonFor, withText } from "../dom";
import { Background } from "../engine/background";
import { valuesOf } from "../options";
import { showSections } from "../sections";

/** The odds of the board for that many players. Returns what refreshes them. */
export function oddsPanel(store: BoardStore, players: HTMLInputElement): () => void {
  const panel = find(HTMLElement, "#odds");
  const figures = find(HTMLElement, "div", panel);
  const background = new Background();
  let asked = "";

  function refresh(): void {
    panel.hidden = !!store.refusal || !store.study.search;
    // Words do not change the odds.
    const text = JSON.stringify({ ...store.file, title: undefined, labels: undefined });
    if (panel.hidden || asked === text + players.value) return;
    asked = text + players.value;
    figures.ariaBusy = "true";
    void background
      .call("odds", { text, options: valuesOf([players]) })
      .then(
        (sections) => showSections(figures, sections),
        (error: unknown) => figures.replaceChildren(withText("p", reasonFor(error))),
      )
      .finally(() => (figures.ariaBusy = "false"));
  }

  players.oninput = refresh;
  return refresh;
}
