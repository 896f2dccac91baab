import { find } from "../dom";
import { type Control, controlsIn, show, valuesOf } from "../options";
import type { BoardStore } from "./store";

/** A browser's own undo knows only what was typed, and would apply it to whatever text is there. */
function takeOverUndo(store: BoardStore, view: HTMLElement): void {
  addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const field = document.activeElement?.closest("[type=text], [type=number]");
    if (view.hidden || event.altKey || (field && !field.closest(".of-board"))) return;
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) store.undo();
    else store.redo();
  });
  // From a menu, or by shaking a phone.
  for (const place of view.querySelectorAll<HTMLElement>(".of-board")) {
    place.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      if (event.inputType === "historyUndo") store.undo();
      else store.redo();
    });
  }
}

/** Undo, Redo, and the controls for how the board is read. Returns what refreshes them. */
export function boardControls(store: BoardStore, view: HTMLElement): () => void {
  const undo = find(HTMLButtonElement, ".undo", view);
  const redo = find(HTMLButtonElement, ".redo", view);
  undo.onclick = () => store.undo();
  redo.onclick = () => store.redo();
  takeOverUndo(store, view);
  view.addEventListener("focusout", () => store.endRun());

  const controls = controlsIn(view).filter((control) => control.closest(".of-board"));
  let typedIn: Control | undefined;
  for (const control of controls) {
    control.onchange = () => control.reportValidity();
    control.oninput = () => {
      typedIn = control;
      if (!control.validity.badInput) store.setOption(control.name, valuesOf([control]));
      typedIn = undefined;
    };
  }

  return () => {
    // A disabled button would drop the keyboard's focus.
    undo.ariaDisabled = String(store.timeline.past.length === 0);
    redo.ariaDisabled = String(store.timeline.future.length === 0);
    for (const control of controls) {
      if (control !== typedIn) show(control, store.option(control.name));
    }
  };
}
