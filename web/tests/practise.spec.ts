import { expect, type Locator, type Page } from "@playwright/test";
import { button, field, projectFile, test, visit } from "./page";

const sample = (name: string): string => projectFile(`tests/judge/solutions/${name}`);
const slow = { timeout: 90_000 };

async function write(page: Page, language: string, code: string): Promise<void> {
  await field(page, "Language").selectOption(language);
  await field(page, "Your solution").fill(code);
}

async function judge(
  page: Page,
  language: string,
  code: string,
  action = "Submit",
): Promise<Locator> {
  await write(page, language, code);
  await button(page, action).click();
  await expect(button(page, action)).toBeEnabled(slow);
  return page.locator("#verdict");
}

test.beforeEach(async ({ page }) => {
  await visit(page, { view: "practise" });
  await expect(field(page, "Your solution")).toBeVisible();
});

for (const [language, extension, other] of [
  ["Python", "py", "deep_recursion.py"],
  ["JavaScript", "js", "class.js"],
] as const) {
  test(`right ${language} is accepted`, async ({ page }) => {
    const code = projectFile(`examples/solution.${extension}`);
    await expect(await judge(page, language, code, "Run")).toContainText("right on 3 boards");
    await expect(await judge(page, language, code)).toContainText(/right on \d,\d{3} boards/);
    await expect(await judge(page, language, sample(`right/${other}`))).toContainText("Accepted");
  });

  test(`faulty ${language} shows the line and its prints`, async ({ page }) => {
    const verdict = await judge(page, language, sample(`faulty/runtime-error.${extension}`));
    await expect(verdict).toContainText(/Runtime error.*Line 3: .*Its output.*my own print/s);
    await judge(page, language, sample(`faulty/compile-error.${extension}`));
    await expect(verdict).toContainText(/Compile error.*line 3/is);
    await judge(page, language, "x = 1");
    await expect(verdict).toContainText("no function snakesAndLadders");
  });
}

test("JavaScript has the site's queue and lodash", async ({ page }) => {
  await expect(await judge(page, "JavaScript", sample("right/site_queue.js"))).toContainText(
    "Accepted",
  );
});

test("a wrong solution is shrunk, drawn and diagnosed", async ({ page }) => {
  const verdict = await judge(page, "Python", projectFile("examples/wrong.py"));
  await expect(verdict).toContainText("on a snake or ladder (chains-shortcuts)");
  await expect(verdict).toContainText("Expected 2, got 3");
  await expect(verdict.locator("svg .number")).toHaveCount(9);
  await verdict.getByRole("link", { name: "Open this board in Explore" }).click();
  await expect(page.locator("#answer")).toHaveText("The goal, cell 9, takes 2 rolls.");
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
  await write(page, "JavaScript", code);
  await button(page, "Submit").click();
  const verdict = page.locator("#verdict");
  await expect(verdict).toContainText("Time limit");
  await expect(verdict.locator("svg .number")).toHaveCount(25);
  await expect(button(page, "Submit")).toBeEnabled(slow);
  await expect(verdict).toContainText(/Time limit on board \d+ of \d+ \(5 × 5.*stuck/s);
});

test("hanging Python can be stopped, and the next run works", async ({ page }) => {
  await write(page, "Python", "def snakesAndLadders(board):\n    while True: print(1)\n");
  await button(page, "Run").click();
  await expect(page.locator("#verdict")).toContainText("Time limit on board 1", slow);
  await button(page, "Stop").click();
  await expect(
    await judge(page, "Python", projectFile("examples/solution.py"), "Run"),
  ).toContainText("Accepted");
});

test("endless recursion is a runtime error", async ({ page }) => {
  const code =
    "@cache\ndef down(n):\n    return down(n + 1)\ndef snakesAndLadders(board):\n    return down(0)\n";
  await expect(await judge(page, "Python", code, "Run")).toContainText("RecursionError");
});

test("drafts survive a reload, and a link carries none", async ({ page }) => {
  await write(page, "Python", "# cobra");
  await write(page, "JavaScript", "// viper");
  await visit(page, { view: "practise", code: "alert(1)" });
  await page.reload();
  await expect(field(page, "Your solution")).toHaveText("// viper");
  await field(page, "Language").selectOption("Python");
  await expect(field(page, "Your solution")).toHaveText("# cobra");
  expect(page.url()).not.toMatch(/cobra|viper/);
});

test("prints are true to their values, and the focus comes back", async ({ page }) => {
  const code =
    'function snakesAndLadders() { console.log("n=%d", 2, [Infinity, undefined], new Set([NaN])); }';
  await judge(page, "JavaScript", code, "Run");
  await expect(page.locator("#verdict pre").last()).toHaveText(
    "n=2 [Infinity, undefined] Set [NaN]",
  );
  await expect(button(page, "Run")).toBeFocused();
});
