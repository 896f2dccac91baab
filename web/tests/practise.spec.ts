import { expect } from "@playwright/test";
import { judge, openPractise, slow, startJudge } from "./desk";
import { button, projectFile, test } from "./page";

const sample = (name: string): string => projectFile(`tests/judge/solutions/${name}`);

test.beforeEach(({ page }) => openPractise(page));

test("hints and the tutorial open one at a time", async ({ page }) => {
  const lesson = page.locator("#lesson");
  await expect(lesson.getByText("Return the fewest rolls")).toBeVisible();
  await lesson.getByText("Hint 2").click();
  await expect(lesson.getByText("Think of the cells as places")).toBeVisible();
  await expect(lesson.getByText("Then search breadth first")).toBeHidden();
  await lesson.getByText("Tutorial, with the solution").click();
  await expect(lesson.getByRole("heading", { name: "The usual traps" })).toBeVisible();
  await expect(lesson.getByText("var snakesAndLadders")).toBeVisible();
  await expect(lesson).not.toContainText(/zigzag (solve|explain|judge|hint)/);
});

for (const [language, extension, other] of [
  ["Python", "py", "deep_recursion.py"],
  ["JavaScript", "js", "class.js"],
] as const) {
  test(`right ${language} is accepted`, async ({ page }) => {
    const code = projectFile(`examples/solution.${extension}`);
    await expect(await judge(page, language, code)).toContainText(/right on \d,\d{3} boards/);
    await expect(await judge(page, language, sample(`right/${other}`))).toContainText("Accepted");
  });

  test(`faulty ${language} shows the error first, and marks its line`, async ({ page }) => {
    const code = sample(`faulty/runtime-error.${extension}`);
    const verdict = await judge(page, language, code);
    await expect(verdict).toContainText(/^Runtime error.*Line 3: .*Its output.*my own print/s);
    await expect(page.locator(".error-line")).toHaveText(String(code.split("\n")[2]));
    await judge(page, language, sample(`faulty/compile-error.${extension}`), "Run");
    await expect(verdict).toContainText(/^Compile error before any case.Line 3: /);
    await judge(page, language, "x = 1");
    await expect(verdict).toContainText("no function snakesAndLadders");
    await expect(page.locator(".error-line")).toHaveCount(0);
  });
}

test("a JavaScript syntax error has its own line and cause", async ({ page }) => {
  for (const [body, error] of [
    ["const n = 1;\nconst n = 2;", /Line 3: SyntaxError: .*'n' has already been declared/],
    ["b.forEach((row) => {\ncontinue;\n});", /Line 3: SyntaxError: This continue is not in a loop/],
    ['let a;\nlet s = "open;\nlet c;', /Line 3: SyntaxError: Unterminated string/],
    ["if (b) {\nreturn 1;", /Line 1: SyntaxError: This \{, or one inside it, is never closed/],
    ["  let n;\n  if (b) {\n    n = 1;\n  return n;", /Line 3: SyntaxError: This \{/],
    ["return 1;\n}", /Line 4: SyntaxError: Unexpected \}/],
  ] as const) {
    const code = `function snakesAndLadders(b) {\n${body}\n}`;
    await expect(await judge(page, "JavaScript", code, "Run")).toContainText(error);
  }
});

test("JavaScript has the site's libraries", async ({ page }) => {
  for (const name of ["site_queue.js", "site_collections.js"]) {
    const verdict = await judge(page, "JavaScript", sample(`right/${name}`));
    await expect(verdict).toContainText("Accepted");
  }
});

test("the verdict shows before the diagnosis, and outlasts Stop", async ({ page }) => {
  // The first board is answered at once, and the diagnosis then takes its time.
  const code = `function snakesAndLadders(board) {
    for (const end = Date.now() + (board.length === 3 ? 0 : 100); Date.now() < end; );
    return 7;
  }`;
  const verdict = await startJudge(page, "JavaScript", code);
  await expect(verdict).toContainText("Wrong answer on board 1");
  await button(page, "Stop").click();
  await expect(verdict).toContainText("Expected 1, got 7");
  await expect(verdict).not.toContainText("Clues");
});

test("another judge's problem is named", async ({ page }) => {
  await judge(page, "JavaScript", "function quickestWayUp(ladders, snakes) {}");
  await expect(page.locator("#judge-status")).toContainText("HackerRank");
});

test("kept state is found, since each run starts afresh", async ({ page }) => {
  await expect(await judge(page, "Python", sample("wrong/state-kept.py"))).toContainText(
    "state-kept",
  );
  const leaky = projectFile("examples/solution.js").replace(
    "const rolls = new Array(goal + 1).fill(-1);",
    'if (typeof rolls === "undefined") rolls = new Array(401).fill(-1);',
  );
  await expect(await judge(page, "JavaScript", leaky)).toContainText("state-kept");
});

test("a hang shows its board at the limit, and is then shrunk", async ({ page }) => {
  const code = projectFile("examples/solution.js").replace(
    "const goal",
    'if (board.length > 4) { console.log("stuck"); for (;;); }\nconst goal',
  );
  const verdict = await startJudge(page, "JavaScript", code);
  await expect(verdict).toContainText("Time limit");
  await expect(verdict.locator("svg .number")).toHaveCount(25);
  await expect(button(page, "Submit")).toBeEnabled(slow);
  await expect(verdict).toContainText(/Time limit on board \d+ of \d+ \(5 × 5.*stuck/s);
});

test("hanging Python is interrupted, and starts again only if it will not stop", async ({
  page,
}) => {
  let workers = 0;
  page.on("worker", () => ++workers);
  const looping = "def snakesAndLadders(board):\n    while True: print(1)\n";
  await expect(await judge(page, "Python", looping)).toContainText("Time limit on board 1");
  expect(workers).toBe(1);
  const deaf = "def snakesAndLadders(board):\n    return sum(itertools.repeat(0))\n";
  await expect(await judge(page, "Python", deaf)).toContainText("Time limit on board 1");
  expect(workers).toBeGreaterThan(1);
});

test("a run can be stopped, and the next one works", async ({ page }) => {
  await startJudge(page, "JavaScript", "for (;;);", "Run");
  await button(page, "Stop").click();
  await expect(
    await judge(page, "JavaScript", projectFile("examples/solution.js"), "Run"),
  ).toContainText("Right on 3 of 3");
});

test("a failed download of Python says so, and a later try works", async ({ page, context }) => {
  const status = page.locator("#judge-status");
  const code = projectFile("examples/solution.py");
  for (const part of ["pyodide.mjs", "*.asm.mjs", "*.asm.wasm", "*-lock.json", "*.zip"]) {
    await context.route(`**/pyodide/${part}`, (route) =>
      part.endsWith("zip") ? route.fulfill({ status: 404 }) : route.abort(),
    );
    await judge(page, "Python", code, "Run");
    await expect(status).toContainText("Python could not be downloaded");
    await context.unroute(`**/pyodide/${part}`);
  }
  await expect(await judge(page, "Python", code, "Run")).toContainText("Right on 3 of 3");
});

test("a download that stalls is given up", async ({ page, context }) => {
  await page.clock.install();
  await context.route("**/pyodide/pyodide.mjs", () => page.clock.fastForward(31_000));
  await button(page, "Run").click();
  await expect(page.locator("#judge-status")).toContainText("did not load");
  await expect(button(page, "Run")).toBeEnabled();
});

test("endless recursion is a runtime error", async ({ page }) => {
  const code =
    "@cache\ndef down(n):\n    return down(n + 1)\ndef snakesAndLadders(board):\n    return down(0)\n";
  await expect(await judge(page, "Python", code, "Run")).toContainText("RecursionError");
});

test("prints are true to their values, and the focus comes back", async ({ page }) => {
  const code =
    'function snakesAndLadders() { console.log("n=%d", 2, [Infinity, undefined], new Set([NaN])); }';
  await judge(page, "JavaScript", code, "Run");
  await expect(page.locator("#cases pre").first()).toHaveText(
    "n=2 [Infinity, undefined] Set [NaN]",
  );
  await expect(button(page, "Run")).toBeFocused();
});
