import type { Matrix, Outcome } from "../../engine/calls";
import { describe, logLine } from "./console";
import type { Print, Runtime } from "./runtime";

const entry = "snakesAndLadders";

type Solve = (board: Matrix) => unknown;
type SolutionClass = (new () => Record<typeof entry, Solve>) & {
  prototype: Partial<Record<typeof entry, Solve>>;
};
interface Module {
  exports: { Solution?: SolutionClass; [entry]?: unknown };
}
type Script = (
  module: Module,
  exports: unknown,
  console: unknown,
) => [unknown, SolutionClass | undefined];

/** The error, with the frames that are in the solution. */
function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${describe(error)}\n`;
  const frames = (error.stack ?? "").split("\n").filter((line) => line.includes("solution.js"));
  return [String(error), ...frames.slice(0, 10), ""].join("\n");
}

/** The wrapper shares the code's first line, so that line numbers are the user's own. */
function compile(code: string): Script {
  const body = code.replace(/^export +(default +)?(\{.*\})?/gm, "");
  const declared = [entry, "Solution"].map(
    (name) => `typeof ${name} === "function" ? ${name} : undefined`,
  );
  return (0, eval)(
    `(function (module, exports, console) {${body}\n;return [${declared.join()}];})\n//# sourceURL=solution.js`,
  ) as Script;
}

function entryOf(script: Script, console: unknown): Solve | undefined {
  const module: Module = { exports: {} };
  const [declared, Solution] = script(module, module.exports, console);
  if (Solution?.prototype[entry]) return (board) => new Solution()[entry](board);
  return [declared, module.exports[entry], module.exports].find(
    (value): value is Solve => typeof value === "function",
  );
}

export function javascriptRuntime(print: Print): Runtime {
  const builtIn = new Set(Object.keys(globalThis));
  const log = (...values: unknown[]): void => print(() => `${logLine(values)}\n`);
  const ownConsole = { ...console, log, info: log, debug: log, warn: log, error: log, table: log };
  let solve: Solve | undefined;

  function guarded(failure: Outcome["failure"], work: () => Outcome): Outcome {
    try {
      return work();
    } catch (error) {
      return { failure, prints: traceOf(error) };
    }
  }

  return {
    load(code) {
      // A variable that was never declared would otherwise outlive its run.
      for (const name of Object.keys(globalThis)) {
        if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
      }
      return guarded("syntax", () => {
        const script = compile(code);
        return guarded("exception", () => {
          solve = entryOf(script, ownConsole);
          return solve ? {} : { failure: "no-entry" };
        });
      });
    },
    solve: (board) => guarded("exception", () => ({ returned: describe(solve?.(board)) })),
  };
}
