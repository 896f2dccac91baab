import type { Matrix, Outcome } from "../../engine/calls";

/** What the worker does for a runtime. */
export interface Host {
  /** Takes the text lazily, since most prints are never shown. */
  print: (text: string | (() => string)) => void;
  progress: (words: string) => void;
  /** True once, when the solution's time is up. */
  takeAlarm: () => boolean;
}

/** Runs solutions in one language. It throws only if it has broken down for good. */
export interface Runtime {
  /** The seconds that it gets to stop a solution by itself, before its worker is ended. */
  grace: number;
  /** Starts the solution afresh, as a new process would. The outcome is empty unless it fails. */
  load(code: string): Outcome;
  solve(board: Matrix): Outcome;
}
