import type { BoardFile, Description, Options, Study } from "../engine/calls";
import { type Engine, Refusal } from "../engine/engine";

/** The user's text, and how to read it. Rules among the options win over those in the text. */
interface Source {
  text: string;
  options: Options;
}

/** The one board that every view shows. Bad text is kept as it is, beside the last good board. */
export class BoardStore {
  source: Source;
  refusal: Refusal | null = null;
  study: Study;
  /** The study's file, parsed once, since it can be large. */
  file: BoardFile;
  onChange?: () => void;

  #goodText: string;
  #history: Source[] = [];
  #lastKind: string | undefined;

  constructor(
    readonly engine: Engine,
    readonly description: Description,
    text: string,
  ) {
    this.source = { text, options: {} };
    this.#goodText = text;
    this.study = engine("study", this.source);
    this.file = JSON.parse(this.study.file) as BoardFile;
  }

  /** The value that the text is read with. A text that is refused has no rules of its own. */
  option(key: string): string {
    const own = this.source.text === this.#goodText ? this.file.rules[key] : undefined;
    return String(this.source.options[key] ?? own ?? this.description.options[key]?.preset ?? "");
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  draw(options: Options): string {
    return this.engine("draw", { text: this.study.file, options });
  }

  /** A run of changes of one kind, such as typing, is undone together. */
  update(change: Partial<Source>, kind?: string): void {
    this.#replace({ ...this.source, ...change }, kind);
  }

  /** Takes a new board with its own rules, laid out for reading if it is good. */
  open(text: string): void {
    const source = { text, options: {} };
    try {
      if (this.engine("study", source).boards === 1) source.text = this.engine("edit", source);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    this.#replace(source);
  }

  /** Rewrites the text. Throws Refusal, and changes nothing, if the board would be bad. */
  edit(change: Options, kind?: string): void {
    const { text, options } = this.source;
    const edited = this.engine("edit", { text, options: { ...options, ...change } });
    this.#replace({ text: edited, options: {} }, kind);
  }

  undo(): void {
    this.#lastKind = undefined;
    this.#read(this.#history.pop() ?? this.source);
  }

  forgetHistory(): void {
    this.#history = [];
  }

  #replace(source: Source, kind?: string): void {
    if (kind === undefined || kind !== this.#lastKind) this.#history.push(this.source);
    this.#lastKind = kind;
    this.#read(source);
  }

  #read(source: Source): void {
    this.source = source;
    try {
      this.study = this.engine("study", source);
      this.file = JSON.parse(this.study.file) as BoardFile;
      this.#goodText = source.text;
      this.refusal = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
    }
    this.onChange?.();
  }
}
