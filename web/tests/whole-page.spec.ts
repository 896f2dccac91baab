import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { judge } from "./desk";
import { button, field, goToView, test, visit } from "./page";

test("Explore and Design fetch under 1 MB, compressed", async ({ page }) => {
  const paths = new Set<string>();
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  await visit(page);
  await goToView(page, "Design");
  await expect(page.locator("#odds svg")).toBeVisible();
  const files = [...paths].map((path) => `.${path.replace(/\/$/, "/index.html")}`);
  expect(files.join()).toContain(".wasm");
  expect(files.join()).not.toMatch(/desk|pyodide/);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  expect(bytes).toBeLessThan(1e6);
});

async function expectFitAndAccessible(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
  const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
}

for (const [width, colorScheme] of [
  [320, "light"],
  [1366, "dark"],
] as const) {
  test(`each view fits ${String(width)} pixels, and passes axe in the ${colorScheme}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    await visit(page, { board: '{"cells": 16, "ladders": [[2, 9]]}' });
    await page.evaluate(axe.source);
    for (const mode of ["The search", "Your route", "Shortest route"]) {
      await field(page, mode).check();
      await expectFitAndAccessible(page);
    }
    await goToView(page, "Design");
    await expect(page.locator("#odds svg")).toBeVisible();
    await expectFitAndAccessible(page);
    await goToView(page, "Explore");
    await field(page, "Your board").pressSequentially("[[");
    await expectFitAndAccessible(page);

    await goToView(page, "Practise");
    await page.getByText("Tutorial, with the solution").click();
    await judge(page, "JavaScript", "// Wrong.\nvar snakesAndLadders = (b) => b[9].length + 1;");
    await expectFitAndAccessible(page);
    await button(page, "Run").click();
    await expect(page.locator(".result.wrong")).toHaveCount(3);
    await button(page, "Starter").click();
    await expectFitAndAccessible(page);
  });
}
