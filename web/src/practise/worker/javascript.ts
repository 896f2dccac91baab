import siteSource from "../../../../src/runner/drivers/site.cjs?raw";
import type { Matrix, Outcome } from "../../engine/calls";
import { describe, logLine } from "./console";
import type { Host, Runtime } from "./runtime";
import { syntaxErrorIn } from "./syntax";

const entry = "snakesAndLadders";
const file = "solution.js";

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

/** The exports of site.cjs. */
interface Site {
  supply(global: object, load: (name: string) => unknown): void;
  asScript(source: string): string;
}

const site = {} as Site;
((0, eval)(`(exports) => {${siteSource}}`) as (exports: Site) => void)(site);

/** The error, with the frames that are in the solution. */
function explained(error: unknown): Outcome {
  if (!(error instanceof Error)) return { error: `Uncaught ${describe(error)}` };
  const frames = (error.stack ?? "").split("\n").filter((line) => line.includes(file));
  const trace = [String(error), ...frames.slice(0, 10), ""].join("\n");
  return { error: String(error), trace, file };
}

/** The wrapper shares the code's first line, so that line numbers are the user's own. */
function compile(body: string): Script {
  const declared = [entry, "Solution"].map(
    (name) => `typeof ${name} === "function" ? ${name} : undefined`,
  );
  return (0, eval)(
    `(function (module, exports, console) {${body}\n;return [${declared.join()}];})\n//# sourceURL=${file}`,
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

export async function javascriptRuntime({ print }: Host): Promise<Runtime> {
  const { default: lodash } = await import("lodash");
  const loadModule = (name: string): unknown => {
    if (name === "lodash") return lodash;
    throw new Error(`The page has no module ${name}.`);
  };
  const builtIn = new Set(Object.keys(globalThis));
  const log = (...values: unknown[]): void => print(() => `${logLine(values)}\n`);
  const ownConsole = { ...console, log, info: log, debug: log, warn: log, error: log, table: log };
  let solve: Solve | undefined;

  function guarded(failure: Outcome["failure"], work: () => Outcome): Outcome {
    try {
      return work();
    } catch (error) {
      return { failure, ...explained(error) };
    }
  }

  return {
    grace: 0,
    load(code) {
      // A variable that was never declared would otherwise outlive its run.
      for (const name of Object.keys(globalThis)) {
        if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
      }
      site.supply(globalThis, loadModule);
      const body = site.asScript(code);
      const outcome = guarded("syntax", () => {
        const script = compile(body);
        return guarded("exception", () => {
          solve = entryOf(script, ownConsole);
          return solve ? {} : { failure: "no-entry" };
        });
      });
      return outcome.failure === "syntax" ? { ...outcome, ...syntaxErrorIn(body, file) } : outcome;
    },
    solve: (board) => guarded("exception", () => ({ returned: describe(solve?.(board)) })),
  };
}
