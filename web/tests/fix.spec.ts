import { expect } from "@playwright/test";
import { editor, judge, openPractise, slow } from "./desk";
import { button, projectFile, test } from "./page";

const right = {
  Python: projectFile("examples/solution.py"),
  JavaScript: projectFile("examples/solution.js"),
};

test.beforeEach(({ page }) => openPractise(page));

for (const [language, code] of Object.entries(right)) {
  test(`the faulty line of ${language} is marked, shown, mended and put back`, async ({ page }) => {
    const verdict = await judge(page, language, code.replace("cell + 6", "cell + 5"));
    await expect(verdict).toContainText("Look at line 18");
    await expect(page.locator(".error-line")).toContainText("cell + 5");
    await expect(verdict).not.toContainText("cell + 6");
    await expect(button(page, "Apply")).toBeHidden();

    await button(page, "Show the change").click();
    await expect(verdict.locator("ins")).toContainText("cell + 6");
    await button(page, "Apply").click();
    await expect(editor(page)).toContainText("cell + 6");
    await button(page, "Undo").click();
    await expect(editor(page)).toContainText("cell + 5");

    await button(page, "Apply").click();
    await button(page, "Submit").click();
    await expect(verdict).toContainText("Accepted", slow);
    await expect(page.locator(".error-line")).toHaveCount(0);
  });
}

test("Run gives the same help, and an edit withdraws the offer", async ({ page }) => {
  const code = right.JavaScript.replace("rolls[cell] + 1", "rolls[cell] + 2");
  const verdict = await judge(page, "JavaScript", code, "Run");
  await expect(verdict).toContainText(/Right on 1 of 3.*Look at line.*counts the rolls/s);
  await expect(page.locator(".error-line")).toContainText("+ 2");
  await editor(page).click();
  await page.keyboard.type(" ");
  await expect(button(page, "Show the change")).toBeHidden();

  await judge(page, "JavaScript", "function snakesAndLadders(board) { return 1; }", "Run");
  await expect(verdict).toContainText("No small change that was tried mends it.");
});

test("a hang in Run marks its loop", async ({ page }) => {
  const code = "function snakesAndLadders(board) {\n  while (board) {\n    board.length;\n  }\n}";
  const verdict = await judge(page, "JavaScript", code, "Run");
  await expect(verdict).toContainText("Line 2: it was still going round here");
  await expect(page.locator(".error-line")).toContainText("while");
});

test("an endless recursion through min is called that, with its line", async ({ page }) => {
  const code = `def snakesAndLadders(board):
    def best(cell):
        return 1 + min(best(to % 5) for to in range(cell + 1, cell + 2))
    return best(1)
`;
  const verdict = await judge(page, "Python", code);
  await expect(verdict).toContainText(/Runtime error.*Line 3.*endless recursion/s);
});
