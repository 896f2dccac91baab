// The shape of each call to the C++, which src/web/calls.cpp answers.

/** Values by the options' keys, as they would be typed. A list gives an option several times. */
export type Options = Partial<Record<string, string | string[]>>;

/** A board's text, and a task's options. */
export interface Request {
  text?: string;
  options?: Options;
}

export interface OptionInfo {
  label: string;
  help: string;
  preset: string;
  is_switch: boolean;
  is_whole: boolean;
  is_text: boolean;
  least: number;
  most: number | null;
  choices: [name: string, label: string][];
}

/** See src/view/sections.hpp. */
export interface Section {
  heading: string;
  verbatim: string;
  picture: string;
  figures: [name: string, figure: string][];
  steps: string[];
  paragraphs: string[];
  board: string;
}

export interface Description {
  options: Record<string, OptionInfo>;
  /** The keys of the options that are rules. */
  rules: string[];
}

export interface BoardFile {
  cells: number;
  columns: number;
  shortcuts: [from: number, to: number][];
  rules: Partial<Record<string, string | number | boolean>>;
  title?: string;
  labels?: Record<string, string>;
}

/** A cell, with the fewest rolls to stop there, or -1. */
export interface Cell {
  number: number;
  rolls: number;
  shortcut?: string;
}

export interface Study {
  answer: string;
  boards: number;
  /** A BoardFile, as text. */
  file: string;
  roll_range: [lowest: number, highest: number];
  house_rules: string;
  /** What its text holds that was passed over, as sentences. */
  notes: string;
  /** Null for a board that is too large to draw. */
  search: { route: Section; layers: string[]; is_plain: boolean; cells: Cell[] } | null;
}

export type Matrix = number[][];

/** What a solution did when it was loaded, or with one board. */
export interface Outcome {
  returned?: string;
  failure?: "syntax" | "no-entry" | "exception" | "timeout" | "memory";
  error?: string;
  trace?: string;
  /** The trace's name for the solution. */
  file?: string;
  prints?: string;
  /** How long it took. This is the judge's only clock. */
  seconds?: number;
}

/** Without a board, the solution is to be loaded afresh. */
export interface Run {
  seconds: number;
  board?: Matrix;
  keeps_prints: boolean;
}

export interface Progress {
  progress: string;
}

export interface CaseResult {
  is_right: boolean;
  answer: string;
  sections: Section[];
}

export interface Report {
  is_accepted: boolean;
  /** The solution's line with an error. */
  line: number | null;
  sections: Section[];
  /** For a run of the user's own cases. It ends early if a limit was reached. */
  cases: CaseResult[];
}

export interface Replies {
  describe: Description;
  study: Study;
  /** The board's text after the change. Pairs still need the options that they were read with. */
  edit: { text: string; is_pairs: boolean };
  /** The last paragraph says how the route ends. */
  replay: { section: Section; picture: string };
  /** Each board of the text, as a matrix. */
  cases: string[];
  /** The notes tell of what would spoil a game. */
  draw: { svg: string; notes: string[] };
  odds: Section[];
  /** With a shortfall, the board is only the nearest. */
  design: { file: string; seed: string; shortfall: string };
  judge: Report;
}
