import { expect } from "@playwright/test";
import { button, cell, field, projectFile, test, visit } from "./page";

const ladder = projectFile("examples/ladder.json");
const empty = projectFile("examples/empty.json");

test("each input form gives its answer and route", async ({ page }) => {
  await visit(page);
  await expect(page.locator("#answer")).toHaveText("The goal, cell 100, takes 7 rolls.");
  for (const text of [
    `board = ${ladder}`,
    "-1;-1;-1\n-1;-1;-1\n-1;9;-1",
    '{"cells": 9, "ladders": [[2, 9]]}',
  ]) {
    await field(page, "Your board").fill("");
    await expect(page.locator("#route")).toBeHidden();
    await field(page, "Your board").fill(text);
    await expect(page.locator("#route li")).toHaveText([
      "From 1, roll 1 to 2, ladder to 9: the goal.",
    ]);
  }
  await field(page, "Example").selectOption("A wall of snakes, 3 × 3");
  await expect(page.locator("#answer")).toContainText("-1");
  await expect(page.locator("#route")).toContainText("Cells 2 to 7 are a wall");
});

test("pairs take a size and house rules, and not those of the board before", async ({ page }) => {
  await visit(page);
  await field(page, "Your board").fill("1-38, 40-99");
  await expect(page.getByRole("alert")).toContainText("size with “Cells, for pairs”");
  await field(page, "Cells, for pairs").pressSequentially("100");
  await expect(page.getByRole("alert")).toContainText("use “Start: Off the board”");
  await expect(page.locator("#explore [name=start]")).toHaveValue("1");
  await page.locator("summary").click();
  await page.getByRole("combobox", { name: "Start" }).selectOption("Off the board");
  await expect(page.locator("#answer")).toHaveText("The goal, cell 100, takes 3 rolls.");
});

test("no board in a text is dropped, and a huge one is still solved", async ({ page }) => {
  await visit(page);
  await field(page, "Your board").fill(ladder + empty);
  await field(page, "Which board, of 2").fill("2");
  await expect(page.locator("#answer")).toContainText("takes 3 rolls");
  await field(page, "Your board").fill('{"cells": 600000000000001}');
  await expect(page.locator("#answer")).toContainText("100,000,000,000,000 rolls");
});

test("a rule that is passed over gets a note, until it is taken out", async ({ page }) => {
  const rule = ', "die": 2}';
  await visit(page);
  await field(page, "Your board").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(`{"board": ${empty}`);
  await page.keyboard.type(rule);
  await expect(page.locator("#text-notes")).toContainText('"die" is passed over');
  await expect(page.locator("#answer")).toContainText("takes 3 rolls");
  for (let left = rule.length; left > 0; left--) await page.keyboard.press("Backspace");
  await page.keyboard.type("}");
  await expect(page.locator("#answer")).toContainText("takes 3 rolls");
  await expect(page.locator("#text-notes")).toBeEmpty();
});

test("an error points at its place and keeps the text", async ({ page }) => {
  const text = "[[-1,-1,-1],\n/*🐍*/[-1,17,-1],\n[-1,-1,-1]]";
  await visit(page);
  const box = field(page, "Your board");
  await box.fill(text);
  await expect(page.getByRole("alert")).toContainText(
    "Line 2, column 10: cell 5 (row 2, column 2) leads to 17",
  );
  await expect(page.locator("mark")).toHaveText("17");
  await button(page, "Go to the place").click();
  await expect(box).toHaveValue(text);
  await page.keyboard.type("9");
  await expect(box).toHaveValue(text.replace("17", "9"));
  await expect(page.locator("#answer")).toContainText("takes 1 roll");
});

test("clicks add and remove a shortcut, and a bad one changes nothing", async ({ page }) => {
  await visit(page, { board: empty });
  await cell(page, 3).click();
  await cell(page, 16).click();
  await expect(page.locator("#answer")).toContainText("takes 1 roll");
  await expect(field(page, "Your board")).toHaveValue(/\[-1,-1,16,-1\]\]$/);
  await cell(page, 16).click();
  await cell(page, 2).click();
  await expect(page.locator("#click-hint")).toContainText("goal");
  await cell(page, 3).click();
  await cell(page, 3).click();
  await expect(page.locator("#answer")).toContainText("takes 3 rolls");
  await button(page, "Undo").click();
  await expect(cell(page, 3)).toHaveAccessibleName("Cell 3, ladder to 16");
});

test("the keyboard edits too", async ({ page }) => {
  await visit(page, { board: empty });
  await cell(page, 1).focus();
  for (const key of ["Enter", "Escape", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(cell(page, 2)).toHaveAccessibleName("Cell 2, ladder to 10");
  await expect(cell(page, 10)).toBeFocused();
});

test("the search steps and plays", async ({ page }) => {
  await visit(page, { board: empty });
  await button(page, "Next").click();
  await button(page, "Next").click();
  await expect(page.locator("#layer-words")).toHaveText("First reached after 1 roll: 2-7.");
  await expect(page.locator(".frontier")).toHaveCount(6);
  await expect(page.locator(".reached")).toHaveCount(1);
  await button(page, "Play").click();
  await expect(page.locator("#layer-words")).toContainText("3 rolls: 14-16");
  await button(page, "Show route").click();
  await expect(page.locator(".frontier")).toHaveCount(0);
  await expect(page.locator("#explore .badge")).toHaveCount(3);
});

test("a link shares the board, and not the text around it", async ({ page }) => {
  await visit(page);
  await field(page, "Your board").fill(`secret = solve(${ladder})`);
  await expect(page).toHaveURL(/cells%22%3A9/);
  expect(page.url()).not.toContain("secret");
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("The goal, cell 9, takes 1 roll.");
});

test("a damaged link shows its text and the cause", async ({ page }) => {
  await visit(page, { board: '{"cells": 9, "shortc' });
  await expect(field(page, "Your board")).toHaveValue('{"cells": 9, "shortc');
  await expect(page.getByRole("alert")).toBeVisible();
  await expect.poll(() => page.evaluate(() => history.state as unknown)).not.toBeNull();
  expect(page.url()).toMatch(/shortc$/);
});

test("a large board can be enlarged", async ({ page }) => {
  await visit(page, { board: '{"cells": 2500}' });
  await button(page, "Enlarge the board").click();
  expect((await page.locator("#explore .cell").first().boundingBox())?.width).toBeGreaterThan(40);
});
