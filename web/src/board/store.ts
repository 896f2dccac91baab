import type { BoardFile, Description, Options, Replies, Study } from "../engine/calls";
import { type Engine, orRefusal, Refusal } from "../engine/engine";
import { advanced, redone, type Source, type Timeline, undone } from "./timeline";

function hasOwnRules(text: string): boolean {
  return /"rules"\s*:/.test(text);
}

/** The one board that every view shows. Bad text is kept as it is, beside the last good board. */
export class BoardStore {
  timeline: Timeline;
  refusal: Refusal | null = null;
  study: Study;
  /** The study's file, parsed once, since it can be large. */
  file: BoardFile;
  onChange?: () => void;

  #goodText: string;
  #run: string | undefined;

  constructor(
    readonly engine: Engine,
    readonly description: Description,
    text: string,
  ) {
    this.timeline = { past: [], present: { text, options: {} }, future: [] };
    this.#goodText = text;
    this.study = engine("study", this.source);
    this.file = JSON.parse(this.study.file) as BoardFile;
  }

  get source(): Source {
    return this.timeline.present;
  }

  /** The value that the text is read with. A text that is refused has no rules of its own. */
  option(key: string): string {
    const own = this.source.text === this.#goodText ? this.file.rules[key] : undefined;
    return String(this.source.options[key] ?? own ?? this.description.options[key]?.preset ?? "");
  }

  /** Differs whenever the cells or the shortcuts do. */
  get layout(): string {
    return String([this.file.cells, this.file.columns, this.file.shortcuts]);
  }

  draw(options: Options): Replies["draw"] {
    return this.engine("draw", { text: this.study.file, options });
  }

  /** What a text would give. Nothing changes. */
  preview(text: string, options: Options = {}): Study | Refusal {
    return orRefusal(() => this.engine("study", { text, options }));
  }

  /** A change within the text. Changes with the same `run`, such as typing, are undone together. */
  type(text: string, run?: string): void {
    this.#advance({ text, options: this.#optionsFor(text) }, run);
  }

  /**
   * Another board's text. Options that were set for an empty box carry over. Otherwise only the
   * size and the form do, and only if the text cannot be read without them.
   */
  replace(text: string, run?: string): void {
    const options = this.source.text.trim() ? this.#readingFor(text) : this.#optionsFor(text);
    this.#advance({ text: text.replace(/\r\n?/g, "\n"), options }, run);
  }

  /** A board with its own rules, laid out for reading if it is good. */
  open(text: string): void {
    const study = this.preview(text);
    const isOne = !(study instanceof Refusal) && study.boards === 1;
    this.#advance({ text: isOne ? this.engine("edit", { text }).text : text, options: {} });
  }

  /** A text that states its rules is rewritten, so that it never disagrees with the controls. */
  setOption(key: string, change: Options): void {
    const { text, options } = this.source;
    const rewrites =
      this.description.rules.includes(key) && hasOwnRules(text) && this.study.boards === 1;
    if (!rewrites || orRefusal(() => this.edit(change, key)) instanceof Refusal) {
      this.#advance({ text, options: { ...options, ...change } }, key);
    }
  }

  /** Rewrites the text. Throws Refusal, and changes nothing, if the board would be bad. */
  edit(change: Options, run?: string): void {
    const { text, options } = this.source;
    const edited = this.engine("edit", { text, options: { ...options, ...change } });
    this.#advance({ text: edited.text, options: edited.is_pairs ? options : {} }, run);
  }

  endRun(): void {
    this.#run = undefined;
  }

  undo(): void {
    this.show(undone(this.timeline));
  }

  redo(): void {
    this.show(redone(this.timeline));
  }

  show(timeline: Timeline, run?: string): void {
    this.timeline = timeline;
    this.#run = run;
    const study = this.preview(this.source.text, this.source.options);
    this.refusal = study instanceof Refusal ? study : null;
    if (!(study instanceof Refusal)) {
      this.study = study;
      this.file = JSON.parse(study.file) as BoardFile;
      this.#goodText = this.source.text;
    }
    this.onChange?.();
  }

  /** The present size and form, if the text is a board with them and not without. */
  #readingFor(text: string): Options {
    const { cells, input_format } = this.source.options;
    const reading = { cells, input_format };
    const isRead = (options: Options): boolean => !(this.preview(text, options) instanceof Refusal);
    return (cells ?? input_format) && !isRead({}) && isRead(reading) ? reading : {};
  }

  /** A text's own rules win over those that were set before it came. */
  #optionsFor(text: string): Options {
    const dropped = hasOwnRules(text) ? this.description.rules : [];
    const entries = Object.entries(this.source.options);
    return Object.fromEntries(entries.filter(([key]) => !dropped.includes(key)));
  }

  #advance(present: Source, run?: string): void {
    const continues = run !== undefined && run === this.#run;
    this.show(continues ? { ...this.timeline, present } : advanced(this.timeline, present), run);
  }
}
