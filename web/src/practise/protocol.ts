// What passes between the page and the worker in which the judge and the solution run.

import type { Outcome, Progress, Report } from "../engine/calls";

export type Language = "python" | "javascript";

export interface Submission {
  language: Language;
  code: string;
  /** The boards to run, in place of the suite. */
  text?: string;
}

export interface Order extends Submission {
  /** The outcomes so far, if an earlier worker was ended. The judge is given these again. */
  journal: Outcome[];
  /** Whether to report the journal's failure at once, before looking into it. */
  reportsEarly: boolean;
  pyodideFolder: string;
}

export type Notice =
  | Progress
  /** The solution begins to run, and has that long. */
  | { seconds: number }
  | { print: string }
  /** A spent worker cannot run the solution again. */
  | { end: Outcome; isSpent: boolean }
  | { report: Report; isFinal: boolean }
  | { failure: string };
