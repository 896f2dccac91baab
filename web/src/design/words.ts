import type { Picture } from "../board/picture";
import type { BoardStore } from "../board/store";
import { find, setValue } from "../dom";
import type { BoardFile, Options } from "../engine/calls";
import { orRefusal, Refusal } from "../engine/engine";
import { tabShelf } from "../storage";

function onOneLine(label: string): string {
  return label.replace(/\s*[\r\n]\s*/g, " ").trim();
}

/** The title, and the words on the cells: as a list, and one cell at a time. */
export class Words {
  readonly #title = find(HTMLInputElement, "#title");
  readonly #list = find(HTMLTextAreaElement, "#word-list");
  readonly #problem = find(HTMLElement, "#word-problem");
  readonly #cell = find(HTMLInputElement, "#label-cell");
  readonly #label = find(HTMLInputElement, "#label-text");
  #shown: string | undefined;

  constructor(
    readonly store: BoardStore,
    readonly picture: Picture,
  ) {
    this.#title.oninput = () => store.edit({ title: this.#title.value }, "title");
    this.#list.oninput = () => this.take(this.#list.value);
    this.#cell.oninput = () => this.#showLabel();
    this.#label.oninput = () => {
      const cell = String(this.#cell.valueAsNumber);
      store.edit({ label: `${cell}=${this.#label.value}` }, `label ${cell}`);
    };
    this.#label.onkeyup = ({ key }) => {
      if (key === "Escape") picture.focus();
    };
    for (const field of [this.#cell, this.#label]) {
      field.onfocus = field.onblur = () => this.#markCell();
    }
  }

  refresh(): void {
    const { file, refusal, study } = this.store;
    find(HTMLFieldSetElement, "#words-form").disabled = !!refusal || !study.search;
    setValue(this.#title, file.title ?? "");
    this.#cell.max = String(file.cells);
    this.#showLabel();
    // A list that did not fit stays in its box until the board's own words change.
    const words = this.#labels.map(([, label]) => onOneLine(label)).join("\n");
    if (words !== this.#shown && words !== this.#lines.join("\n")) this.#list.value = words;
    const unplaced = this.#shown === undefined && tabShelf.get("words");
    this.#shown = words;
    if (unplaced) this.take(unplaced);
    else if (words === this.#lines.join("\n")) this.#complain("");
  }

  /** In place of the board's words. */
  take(list: string): void {
    setValue(this.#list, list);
    const edited = orRefusal(() => this.store.edit(this.#listAsEdit(), "words"));
    this.#complain(edited instanceof Refusal ? edited.message : "");
  }

  writeOn(cell: number): void {
    this.#cell.valueAsNumber = cell;
    this.#showLabel();
    this.#label.focus();
  }

  /**
   * A new board's text, with this title and these words. They keep their cells if the size is the
   * same and no shortcut ends on one. Throws Refusal if they do not fit.
   */
  carriedTo(text: string): string {
    const { cells, shortcuts } = JSON.parse(text) as BoardFile;
    const { title, labels = {} } = this.store.file;
    const stay =
      cells === this.store.file.cells &&
      this.#lines.length === this.#labels.length &&
      !shortcuts.flat().some((cell) => cell in labels);
    const label = this.#labels.map((entry) => entry.join("="));
    const words = stay ? { label } : { words: this.#lines.join("\n") || undefined };
    return this.store.engine("edit", { text, options: { title, ...words } }).text;
  }

  get #labels(): [cell: string, label: string][] {
    return Object.entries(this.store.file.labels ?? {}).filter(([, label]) => label.trim());
  }

  get #lines(): string[] {
    return this.#list.value.split("\n").map(onOneLine).filter(Boolean);
  }

  /** A mended word keeps its cell. A longer or shorter list is spread afresh. */
  #listAsEdit(): Options {
    const [lines, labels] = [this.#lines, this.#labels];
    if (lines.length !== labels.length) {
      return { label: labels.map(([cell]) => `${cell}=`), words: lines.join("\n") || undefined };
    }
    const changes = labels.flatMap(([cell, label], index) =>
      onOneLine(label) === lines[index] ? [] : `${cell}=${String(lines[index])}`,
    );
    return { label: changes };
  }

  /** A list that the board does not hold is kept through a reload. */
  #complain(words: string): void {
    this.#problem.textContent = words;
    tabShelf.set("words", words && this.#list.value);
  }

  #markCell(): void {
    const isWriting = this.#cell.matches(":focus") || this.#label.matches(":focus");
    this.picture.select(isWriting ? this.#cell.valueAsNumber : null);
  }

  #showLabel(): void {
    this.#label.disabled = !this.#cell.value || !this.#cell.validity.valid;
    setValue(this.#label, this.store.file.labels?.[this.#cell.valueAsNumber] ?? "");
    this.#markCell();
  }
}
