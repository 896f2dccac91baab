import { expect, type Locator, type Page } from "@playwright/test";
import { editor, judge, openPractise, write } from "./desk";
import { button, field, goToView, paste, pasteOver, press, projectFile, test } from "./page";

const cases = (page: Page): Locator => page.locator("#cases li");
const right = projectFile("examples/solution.js");

test.beforeEach(({ page }) => openPractise(page));

for (const [language, code] of [
  ["Python", 'print("top")\ndef snakesAndLadders(b):\n    print("n is", len(b))\n    return 1\n'],
  [
    "JavaScript",
    'console.log("top");\nvar snakesAndLadders = (b) => (console.log("n is", b.length), 1);',
  ],
] as const) {
  test(`each case shows expected, got and what ${language} printed`, async ({ page }) => {
    await expect(await judge(page, language, code, "Run")).toContainText("Right on 1 of 3");
    await expect(cases(page).locator(".result")).toHaveText([
      /^Right. Expected 1, got 1.*top\sn is 3\s*$/s,
      /^Wrong. Expected 3, got 1.Its outputn is 4\s*$/,
      /^Wrong. Expected -1, got 1.Its outputn is 3\s*$/,
    ]);
  });
}

test("a case shows what was passed over in it", async ({ page }) => {
  await pasteOver(field(page, /^Case 1/), "[[-1,-1],[-1,3]] // [[-1,-1],[-1,-1]]");
  await expect(cases(page).first()).toContainText("this comment holds a board");
});

test("a hang ends the run at its case, with what it printed", async ({ page }) => {
  const code = right.replace("const goal", 'while (board[3]) console.log("again");\nconst goal');
  await expect(await judge(page, "JavaScript", code, "Run")).toContainText("Time limit on case 2");
  await expect(cases(page).locator(".result")).toHaveText([
    /^Right/,
    /no answer.*again/,
    "Not run.",
  ]);
});

test("cases are pasted, mended, removed and kept, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await write(page, "JavaScript", right);
  await button(page, "Remove case 1").click();
  await button(page, "Add a case").click();
  await paste(page, "Input: board = [[-1,-1],[-1,3]]\nInput: board = [[-1,-1],[-1,33");
  await press(page, "ControlOrMeta+Enter");
  await expect(page.locator("#judge-status")).toContainText("Case 3 is not a board. Line 2");
  await press(page, "Backspace", "]", "]");
  await expect(page.locator("#judge-status")).toBeEmpty();
  await press(page, "ControlOrMeta+Enter");
  await expect(page.locator("#verdict")).toHaveText("Right on 4 of 4 cases.");
  await expect(page.locator("#verdict")).toBeInViewport();
  await page.reload();
  await expect(cases(page)).toHaveCount(4);
  await button(page, "Add the examples").click();
  await expect(cases(page)).toHaveCount(5);
});

test("a removed case comes back", async ({ page }) => {
  await pasteOver(field(page, /^Case 1/), "[[-1,-1],[-1,3]]");
  await button(page, "Remove case 1").click();
  await expect(cases(page)).toHaveCount(2);
  await button(page, "Bring the removed case back").click();
  await expect(cases(page).last().getByRole("textbox")).toHaveValue("[[-1,-1],[-1,3]]");
});

test("the board in Explore becomes a case, if the problem allows it", async ({ page }) => {
  await button(page, "Add the board in Explore").click();
  await expect(page.locator("#case-notes")).toContainText("cannot be a case");
  await goToView(page, "Explore");
  await pasteOver(field(page, "Your board"), '{"cells": 4, "ladders": [[2, 3]]}');
  await page.goBack();
  await button(page, "Add the board in Explore").click();
  await expect(cases(page).last().getByRole("textbox")).toHaveValue("[[-1,-1],[-1,3]]");
});

test("the failing board becomes a case with one click", async ({ page }) => {
  const verdict = await judge(page, "Python", projectFile("examples/wrong.py"));
  await expect(verdict).toContainText("on a snake or ladder (chains-shortcuts)");
  await expect(verdict.locator("svg .number")).toHaveCount(9);
  await expect(verdict.locator("h3:has(+ .drawing)")).toHaveText(/board, drawn$/);
  await button(page, "Add this board to my cases").first().click();
  await verdict.getByRole("link", { name: "Open this board in Explore" }).first().click();
  await expect(page.locator("#answer")).toHaveText("The goal, cell 9, takes 2 rolls.");
  await page.goBack();
  await button(page, "Run").click();
  await expect(cases(page).last()).toContainText("Wrong. Expected 2, got 3.");
});

test("Ctrl+Enter runs, with the result in sight, and an edit makes it stale", async ({ page }) => {
  await write(page, "JavaScript", right);
  await press(page, "ControlOrMeta+Enter");
  await expect(page.locator("#verdict")).toHaveText("Right on 3 of 3 cases.");
  for (const part of ["#verdict", "#editor", "#lesson h2"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator("#stale")).toBeHidden();
  await editor(page).press(";");
  await expect(page.locator("#stale")).toBeVisible();
  await press(page, "Backspace");
  await expect(page.locator("#stale")).toBeHidden();
});

test("a result is out of date once its code or its cases are", async ({ page }) => {
  const stale = page.locator("#stale");
  await judge(page, "JavaScript", right, "Run");
  await field(page, /^Case 2/).press("End");
  await press(page, "Space");
  await expect(stale).toBeVisible();
  await press(page, "Backspace");
  await expect(stale).toBeHidden();

  await write(page, "JavaScript", "var snakesAndLadders = () => 99;");
  await button(page, "Add a case").click();
  await page.keyboard.type("4-14, 17-7");
  await button(page, "Run").click();
  await expect(page.locator("#judge-status")).toContainText("Case 4 is not a board");
  await expect(page.locator("#results")).not.toContainText("“");
  await expect(stale).toBeVisible();
});

test("all prints can be seen, and of a flood the last before a crash", async ({ page }) => {
  const code = `function snakesAndLadders(board) {
    for (let line = 1; line <= (board[3] ? 50000 : 500); line++) console.log("line", line);
    return board[9][9];
  }`;
  await judge(page, "JavaScript", code, "Run");
  const prints = page.locator("#cases h3:text('Its output') + pre");
  await expect(prints.first()).toContainText(/^line 1\s.*line 250\s.*line 500\s*$/s);
  await expect(prints.nth(1)).toContainText(/^line 1\s.*too much to keep.*line 50000\s*$/s);
});
