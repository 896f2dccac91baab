import { drawingOf } from "../board/drawing";
import { Picture } from "../board/picture";
import type { BoardStore } from "../board/store";
import { find, setValue, withText } from "../dom";

function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** While the body is `printing`, the sheet is all that it prints. */
function layOutForPrint(markup: string): void {
  const { host, svg } = drawingOf(markup);
  const size = [svg.width, svg.height].map((length) => length.baseVal.valueAsString).join(" ");
  find(HTMLElement, "#sheet").replaceChildren(
    host,
    withText("style", `@page { size: ${size}; margin: 0; }`),
  );
  document.body.classList.add("printing");
}

/** The board as it will be printed, with its words. Returns what refreshes it. */
export function sheetPanel(store: BoardStore, view: HTMLElement): () => void {
  const tools = find(HTMLFieldSetElement, "#sheet-tools");
  const problem = find(HTMLElement, "#sheet-problem");
  const title = find(HTMLInputElement, "#title");
  const cell = find(HTMLInputElement, "#label-cell");
  const label = find(HTMLInputElement, "#label-text");
  const paper = find(HTMLSelectElement, "[name=paper]", tools);
  const picture = new Picture(find(HTMLElement, ".picture", view), (picked) => {
    cell.valueAsNumber = picked;
    showLabel();
    label.focus();
  });

  function markCell(): void {
    picture.select(cell.matches(":focus") || label.matches(":focus") ? cell.valueAsNumber : null);
  }

  function showLabel(): void {
    label.disabled = !cell.value || !cell.validity.valid;
    setValue(label, store.file.labels?.[cell.valueAsNumber] ?? "");
    markCell();
  }

  const onPaper = (): string => store.draw({ paper: paper.value });
  cell.oninput = showLabel;
  label.onkeyup = ({ key }) => {
    if (key === "Escape") picture.focus();
  };
  cell.onfocus = cell.onblur = label.onfocus = label.onblur = markCell;
  title.oninput = () => store.edit({ title: title.value }, "title");
  label.oninput = () =>
    store.edit({ label: `${String(cell.valueAsNumber)}=${label.value}` }, `label ${cell.value}`);
  find(HTMLElement, "#save-svg").onclick = () => save("board.svg", "image/svg+xml", onPaper());
  find(HTMLElement, "#save-file").onclick = () =>
    save("board.json", "application/json", `${store.study.file}\n`);
  find(HTMLElement, "#print").onclick = () => print();
  addEventListener("beforeprint", () => {
    if (!view.hidden && !tools.disabled) layOutForPrint(onPaper());
  });
  addEventListener("afterprint", () => {
    find(HTMLElement, "#sheet").replaceChildren();
    document.body.classList.remove("printing");
  });

  return () => {
    const { refusal, study, file } = store;
    problem.hidden = !refusal && !!study.search;
    problem.textContent = refusal
      ? `${refusal.message} Undo the change, mend the board in Explore, or design a new one.`
      : study.answer;
    tools.disabled = picture.element.inert = !problem.hidden;
    picture.element.hidden = !study.search;
    if (study.search) picture.show(store.draw({}), study.search.cells);
    setValue(title, file.title ?? "");
    cell.max = String(file.cells);
    showLabel();
  };
}
