import { reasonFor } from "../../dom";
import type { Outcome, Progress, Run } from "../../engine/calls";
import { loadEngine } from "../../engine/engine";
import type { Language, Notice, Order } from "../protocol";
import { javascriptRuntime } from "./javascript";
import { pythonRuntime } from "./python";
import type { Host, Runtime } from "./runtime";

// Taken before a solution can give these names to variables of its own.
const tell: (notice: Notice) => void = postMessage.bind(self);
const now = performance.now.bind(performance);
const engineReady = loadEngine();
const runtimes: Partial<Record<Language, Runtime>> = {};

const mostPrints = 4000;
/** Null while the judge does not want them. */
let prints: string | null = null;

/** Time counts from here, so that starting a runtime again is charged to the solution. */
let lastEnded = 0;
let deadline = Infinity;

function print(words: string | (() => string)): void {
  if (prints === null || prints.length >= mostPrints) return;
  const text = typeof words === "string" ? words : words();
  const isCut = prints.length + text.length >= mostPrints;
  const kept = isCut ? `${text.slice(0, mostPrints - prints.length)}\n…\n` : text;
  prints += kept;
  tell({ print: kept });
}

const host: Host = {
  print,
  progress: (progress) => tell({ progress }),
  takeAlarm() {
    const isDue = now() > deadline;
    if (isDue) deadline = Infinity;
    return isDue;
  },
};

function attempt(runtime: Runtime, code: string, { board, keeps_prints, seconds }: Run): Outcome {
  prints = keeps_prints ? "" : null;
  tell({ seconds: seconds + runtime.grace });
  deadline = now() + 1000 * seconds;
  let outcome: Outcome;
  let isSpent = true;
  try {
    outcome = board ? runtime.solve(board) : runtime.load(code);
    isSpent = outcome.failure === "memory";
  } catch (error) {
    const failure = error instanceof RangeError ? "memory" : "exception";
    outcome = { failure, error: reasonFor(error) };
  }
  outcome.prints = prints ?? "";
  outcome.seconds = (now() - lastEnded) / 1000;
  lastEnded = now();
  tell({ end: outcome, isSpent });
  return outcome;
}

async function judge(order: Order): Promise<void> {
  const { language, code, text, journal } = order;
  lastEnded = now();
  const engine = await engineReady;
  const report = (isFinal: boolean, runtime?: Runtime): void => {
    let asked = 0;
    const answer = (question: Progress | Run): unknown =>
      "progress" in question
        ? tell(question)
        : (journal[asked++] ?? (runtime && attempt(runtime, code, question)));
    tell({ report: engine("judge", { text, diagnoses: !!runtime }, answer), isFinal });
  };
  if (order.reportsEarly) {
    // The user's cases are not looked into, and Python takes too long to start for each try.
    const isFinal = text !== undefined || language === "python";
    report(isFinal);
    if (isFinal) return;
  }
  runtimes[language] ??=
    language === "python"
      ? await pythonRuntime(order.pyodideFolder, host)
      : await javascriptRuntime(host);
  report(true, runtimes[language]);
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  judge(data).catch((error: unknown) => {
    tell({ failure: `The judge could not run. ${reasonFor(error)}` });
  });
});
