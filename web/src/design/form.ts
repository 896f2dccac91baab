import type { BoardStore } from "../board/store";
import { find } from "../dom";

/** Keeps the form's size and counts those of the board. Returns what refreshes them. */
export function requirementsForm(store: BoardStore, form: HTMLFormElement): () => void {
  const field = (name: string): HTMLInputElement => find(HTMLInputElement, `[name=${name}]`, form);
  let shown = "";

  // A browser cannot point at a field that is folded away.
  form.addEventListener(
    "invalid",
    ({ target }) => (target as Element).closest("details")?.setAttribute("open", ""),
    true,
  );

  return () => {
    if (shown === store.layout) return;
    shown = store.layout;
    const { cells, columns, shortcuts } = store.file;
    for (const [name, side] of Object.entries({ columns, rows: Math.ceil(cells / columns) })) {
      const { min, max } = field(name);
      field(name).valueAsNumber = Math.min(Math.max(side, Number(min)), Number(max));
    }
    const ladders = shortcuts.filter(([from, to]) => to > from).length;
    for (const [name, count] of Object.entries({ ladders, snakes: shortcuts.length - ladders })) {
      // An empty field leaves the number to the search.
      if (field(name).value) field(name).valueAsNumber = count;
      field(name).placeholder = `any, now ${String(count)}`;
    }
  };
}
