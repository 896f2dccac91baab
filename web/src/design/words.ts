import { takeFiles } from "../board/files";
import type { Picture } from "../board/picture";
import type { BoardStore } from "../board/store";
import { find, setValue } from "../dom";
import type { Options } from "../engine/calls";
import { orRefusal, Refusal } from "../engine/engine";
import { keepWaitingList, recallWaitingList } from "./waiting-list";
import { cellsOf, type Placed } from "./word-list";

function onOneLine(label: string): string {
  return label.replace(/\s*[\r\n]\s*/g, " ").trim();
}

function asSet(labels: Placed[]): string {
  return JSON.stringify(labels.map(({ cell, words }) => [cell, words]).sort());
}

/** The title, and the words on the cells: as a list, and one cell at a time. */
export class Words {
  readonly #title = find(HTMLInputElement, "#title");
  readonly #list = find(HTMLTextAreaElement, "#word-list");
  readonly #problem = find(HTMLElement, "#word-problem");
  readonly #cell = find(HTMLInputElement, "#label-cell");
  readonly #label = find(HTMLInputElement, "#label-text");
  readonly #place = find(HTMLButtonElement, "#place-words");
  /** The board's words, in the order of the list. */
  #placed: Placed[] = [];
  /** What the edits of the list have taken off the board since it last changed in another way. */
  #former: Placed[] = [];
  #isPlacing = false;

  constructor(
    readonly store: BoardStore,
    readonly picture: Picture,
  ) {
    this.#title.oninput = () => store.edit({ title: this.#title.value }, "title");
    this.#list.oninput = this.#place.onclick = () => this.#placeList();
    takeFiles(find(HTMLElement, "#open-words"), this.#list, {
      use: (text) => this.#open(text),
      complain: (words) => (this.#problem.textContent = words),
    });
    this.#cell.oninput = () => this.#showLabel();
    this.#label.oninput = () => this.#write(this.#cell.valueAsNumber, this.#label.value);
    this.#label.onkeyup = ({ key }) => {
      if (key === "Escape") picture.focus();
    };
    for (const field of [this.#cell, this.#label]) {
      field.onfocus = field.onblur = () => this.#markCell();
    }
  }

  refresh(): void {
    const { refusal, study } = this.store;
    find(HTMLFieldSetElement, "#words-form").disabled = !!refusal || !study.search;
    setValue(this.#title, study.title);
    this.#cell.max = String(study.layout.cells);
    this.#showLabel();
    if (this.#isPlacing) return;
    this.#former = [];
    this.#list.value ||= recallWaitingList(study.file);
    if (asSet(this.#labels) !== asSet(this.#placed)) {
      const wasPlaced = this.#isListPlaced;
      this.#placed = this.#labels;
      if (wasPlaced) this.#list.value = this.#placed.map(({ words }) => words).join("\n");
    }
    this.#showWhetherPlaced();
  }

  writeOn(cell: number): void {
    this.#cell.valueAsNumber = cell;
    this.#showLabel();
    this.#label.focus();
  }

  /**
   * A new board's text, with this title and these words. On a board of the same size each keeps its
   * cell, unless a shortcut now starts there. Throws Refusal if they do not fit.
   */
  carriedTo(text: string): string {
    const { layout, search } = this.store.engine("study", { text });
    const isSameSize = layout.cells === this.store.study.layout.cells;
    const cells = this.#cells.map((cell) =>
      cell !== null && isSameSize && !search?.cells[cell - 1]?.shortcut ? cell : null,
    );
    const options = { title: this.store.study.title, ...this.#asEdit(cells, []) };
    return this.store.engine("edit", { text, options }).text;
  }

  get #labels(): Placed[] {
    return this.store.study.labels
      .map(({ cell, words }) => ({ cell, words: onOneLine(words) }))
      .filter(({ words }) => words);
  }

  get #lines(): string[] {
    return this.#list.value.split("\n").map(onOneLine).filter(Boolean);
  }

  get #cells(): (number | null)[] {
    return cellsOf(this.#lines, this.#placed, this.#former);
  }

  get #isListPlaced(): boolean {
    return String(this.#lines.sort()) === String(this.#placed.map(({ words }) => words).sort());
  }

  #write(cell: number, words: string): void {
    // A list that waits does not follow the board, so it gets the same change.
    if (!this.#isListPlaced) {
      const lines = this.#lines;
      const line = this.#placed.find((placed) => placed.cell === cell)?.words;
      const index = lines.findIndex((other) => other === line);
      if (index < 0) lines.unshift(onOneLine(words));
      else lines[index] = onOneLine(words);
      this.#list.value = lines.filter(Boolean).join("\n");
    }
    this.store.edit({ label: `${String(cell)}=${words}` }, `label ${String(cell)}`);
  }

  #open(text: string): void {
    const list = orRefusal(() => this.store.engine("words", { text }));
    if (list instanceof Refusal) {
      this.#problem.textContent = list.message;
      return;
    }
    this.store.endRun();
    this.#list.value = list;
    this.#placeList();
  }

  /** From the words `before` to the list's lines on those cells. The engine finds a cell for null. */
  #asEdit(cells: (number | null)[], before: Placed[]): Options {
    const lines = this.#lines;
    const labels = new Map(before.map(({ cell }) => [cell, ""]));
    cells.forEach((cell, line) => {
      if (cell !== null) labels.set(cell, lines[line] ?? "");
    });
    for (const { cell, words } of before) if (labels.get(cell) === words) labels.delete(cell);
    return {
      label: [...labels].map((label) => label.join("=")),
      words: lines.filter((_, line) => cells[line] === null).join("\n") || undefined,
    };
  }

  #placeList(): void {
    const cells = this.#cells;
    this.#isPlacing = true;
    const edited = orRefusal(() => this.store.edit(this.#asEdit(cells, this.#placed), "words"));
    this.#isPlacing = false;
    if (!(edited instanceof Refusal)) {
      const added = this.#labels.filter(({ cell }) => !cells.includes(cell));
      const lines = this.#lines;
      this.#former.unshift(...this.#placed.filter(({ words }) => !lines.includes(words)));
      this.#placed = lines.map((words, line) => ({
        cell: cells[line] ?? added.shift()?.cell ?? 0,
        words,
      }));
    }
    this.#showWhetherPlaced();
  }

  /** All the lines are tried as new ones, so that a refusal counts the whole list. */
  #obstacleToList(): string {
    const noCells = this.#lines.map(() => null);
    const trial = this.store.preview(this.store.study.file, this.#asEdit(noCells, this.#placed));
    return trial instanceof Refusal ? trial.message : "";
  }

  #showWhetherPlaced(): void {
    const isPlaced = this.#isListPlaced;
    const obstacle = isPlaced ? "" : this.#obstacleToList();
    this.#problem.textContent = obstacle;
    this.#place.hidden = isPlaced || obstacle !== "";
    keepWaitingList(isPlaced ? "" : this.#list.value, this.store.study.file);
  }

  #markCell(): void {
    const isWriting = this.#cell.matches(":focus") || this.#label.matches(":focus");
    this.picture.select(isWriting ? this.#cell.valueAsNumber : null);
  }

  #showLabel(): void {
    this.#label.disabled = !this.#cell.value || !this.#cell.validity.valid;
    setValue(
      this.#label,
      this.store.study.labels.find(({ cell }) => cell === this.#cell.valueAsNumber)?.words ?? "",
    );
    this.#markCell();
  }
}
