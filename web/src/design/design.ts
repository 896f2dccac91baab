import { boardControls } from "../board/controls";
import type { BoardStore } from "../board/store";
import { find, reasonFor } from "../dom";
import { Background } from "../engine/background";
import { controlsIn, valuesOf } from "../options";
import { oddsPanel } from "./odds";
import { sheetPanel } from "./sheet";

/** Wires the view up, and returns what refreshes it. */
export function designView(store: BoardStore): () => void {
  const view = find(HTMLElement, "#design");
  const form = find(HTMLFormElement, "#requirements");
  const status = find(HTMLElement, "#design-status");
  const cancel = find(HTMLButtonElement, "#cancel");
  const panels = [
    boardControls(store, view),
    sheetPanel(store, view),
    oddsPanel(store, find(HTMLInputElement, "[name=players]", form)),
  ];
  const background = new Background();
  let shortcuts = "";

  function report(words: string, state: "searching" | "done" | "problem"): void {
    status.textContent = words;
    status.className = state;
    if (state !== "searching" && cancel.matches(":focus"))
      find(HTMLElement, ".primary", form).focus();
    cancel.hidden = state !== "searching";
  }

  async function search(): Promise<void> {
    report("Searching…", "searching");
    try {
      const options = valuesOf(controlsIn(form));
      const { file, seed } = await background.call("design", { options }, (words) => {
        report(words, "searching");
      });
      const { title, labels = {} } = store.file;
      const label = Object.entries(labels).map(([cell, words]) => `${cell}=${words}`);
      store.open(store.engine("edit", { text: file, options: { title, label } }).text);
      report(`Here is the board for seed ${seed}.`, "done");
      find(HTMLElement, ".picture", view).scrollIntoView({ block: "nearest" });
    } catch (error) {
      report(reasonFor(error), "problem");
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    void search();
  };
  cancel.onclick = () => {
    background.cancel();
    report("Cancelled. The board is as it was.", "done");
  };

  return () => {
    // What was said of a board holds while only its words change.
    const before = shortcuts;
    shortcuts = String(store.file.shortcuts);
    if (cancel.hidden && shortcuts !== before) report("", "done");
    for (const refresh of panels) refresh();
  };
}
