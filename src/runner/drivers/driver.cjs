// Runs solution.js on each board. See languages.hpp for what a driver does.
"use strict";

const fs = require("fs");
const { SourceMap } = require("module");
const util = require("util");
const vm = require("vm");

const site = require("./site.cjs");

const entry = "snakesAndLadders";

/** @param {string} line */
function answer(line) {
  fs.writeSync(3, `${line}\n`);
}

/** @returns {((board: number[][]) => unknown) | undefined} */
function findEntry() {
  /** @param {string} name */
  const declared = (name) => vm.runInThisContext(`typeof ${name} === "function" ? ${name} : undefined`);
  const Solution = declared("Solution");
  if (Solution && Solution.prototype[entry]) {
    return (board) => new Solution()[entry](board);
  }
  const exported = vm.runInThisContext("module.exports");
  return [declared(entry), exported[entry], exported].find((value) => typeof value === "function");
}

/**
 * A trace of compiled TypeScript is given the lines of its source.
 * @param {string} trace
 */
function inSourceLines(trace) {
  if (!fs.existsSync("solution.js.map")) return trace;
  const map = new SourceMap(JSON.parse(fs.readFileSync("solution.js.map", "utf8")));
  return trace.replace(/solution\.js:(\d+):(\d+)/g, (_, line, column) => {
    return `solution.ts:${Reflect.get(map.findEntry(line - 1, column - 1), "originalLine") + 1}`;
  });
}

/**
 * @param {string} mark
 * @param {unknown} error
 */
function errorLine(mark, error) {
  const trace = error instanceof Error ? String(error.stack) : `Uncaught ${util.inspect(error)}`;
  const message = error instanceof Error ? String(error) : trace;
  return mark + [message.split("\n")[0], ...inSourceLines(trace).split("\n"), ""].join("\x1f");
}

/** @returns {((board: number[][]) => unknown) | undefined} */
function load() {
  let mark = "?";
  try {
    const source = site.asScript(fs.readFileSync("solution.js", "utf8"));
    const script = new vm.Script(source, { filename: "solution.js" });
    mark = "!";
    // Debian keeps its modules here, where other builds of Node do not look.
    module.paths.push("/usr/share/nodejs");
    site.supply(global, require);
    const exports = {};
    Object.assign(global, { exports, module: { exports } });
    script.runInThisContext({ displayErrors: false });
    const solve = findEntry();
    answer(solve ? "ready" : "no-entry");
    return solve;
  } catch (error) {
    answer(errorLine(mark, error));
    return undefined;
  }
}

/** @param {(board: number[][]) => unknown} solve */
function answerBoards(solve) {
  for (const line of fs.readFileSync("boards.txt", "utf8").trim().split("\n")) {
    const [side, ...values] = line.split(" ").map(Number);
    try {
      const rolls = solve(Array.from({ length: side }, () => values.splice(0, side)));
      answer(util.inspect(rolls, { breakLength: Infinity }).replace(/\n/g, " "));
    } catch (error) {
      answer(errorLine("!", error));
    }
  }
}

// Node would queue prints in memory when the pipe is full, and lose them in a hang.
for (const stream of [process.stdout, process.stderr]) {
  Reflect.get(stream, "_handle").setBlocking(true);
}
const solve = load();
if (solve) answerBoards(solve);
