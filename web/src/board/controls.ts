import { find } from "../dom";
import { controlsIn, show, valuesOf } from "../options";
import type { BoardStore } from "./store";

/** The undo button, and the controls for how the board is read. Returns what refreshes them. */
export function boardControls(store: BoardStore, view: HTMLElement): () => void {
  const undo = find(HTMLButtonElement, ".undo", view);
  undo.onclick = () => store.undo();

  const controls = controlsIn(view).filter((control) => control.closest(".of-board"));
  for (const control of controls) {
    control.onchange = () => control.reportValidity();
    control.oninput = () => {
      const options = { ...store.source.options, ...valuesOf([control]) };
      if (control.validity.valid) store.update({ options }, control.name);
    };
  }

  return () => {
    // A disabled button would drop the keyboard's focus.
    undo.ariaDisabled = String(!store.canUndo);
    for (const control of controls) {
      if (!control.matches("[type=number]:focus")) show(control, store.option(control.name));
    }
  };
}
