// A short run through the three views. Firefox makes it too.

import { expect } from "@playwright/test";
import { editor, slow } from "./desk";
import { button, cell, field, goToView, press, projectFile, test, visit } from "./page";

test("a tour of the three views", async ({ page }) => {
  const verdict = page.locator("#verdict");
  await visit(page);
  await button(page, "Clear").click();
  await page.keyboard.type(projectFile("examples/empty.json").trim());
  await cell(page, 3).click();
  await cell(page, 16).click();
  await expect(page.locator("#answer")).toContainText("takes 1 roll");
  await press(page, "Control+z");
  await expect(page.locator("#answer")).toContainText("takes 3 rolls");

  await goToView(page, "Practise");
  await editor(page).click();
  await press(page, "Control+End", "Backspace", "Backspace", "3", "Control+Enter");
  await expect(verdict).toContainText("Right on 1 of 3", slow);
  await field(page, "Language").selectOption("JavaScript");
  await editor(page).click();
  await press(page, "Control+End", "ArrowUp", "ArrowUp", "End", "Backspace", "Backspace");
  await page.keyboard.type("board[9][9]");
  await button(page, "Submit").click();
  await expect(verdict).toContainText(/Runtime error.*Line 6: TypeError/, slow);

  await goToView(page, "Design");
  await expect(page.locator("#odds")).toContainText("9.0 turns");
  await page.getByRole("spinbutton", { name: "Rows", exact: true }).fill("6");
  await button(page, "Design a board").click();
  await expect(page.locator("#design-status")).toContainText("Here is the board");
  await page.goBack();
  await page.goBack();
  await expect(page.locator("#answer")).toContainText("cell 24");
  await page.reload();
  await button(page, "Undo").click();
  await expect(page.locator("#answer")).toContainText("cell 16");
});
