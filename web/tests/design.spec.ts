import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { button, cell, field, projectFile, test, visit } from "./page";

async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole("spinbutton", { name, exact: true }).fill(value);
  }
}

async function saved(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test.beforeEach(({ page }) => visit(page, { view: "design" }));

test("the odds follow the players and the rules", async ({ page }) => {
  const odds = page.locator("#odds");
  await fill(page, { Players: "1" });
  await expect(odds).toContainText("39.2 turns");
  await expect(odds.locator("svg")).toContainText("99% within 128");
  await field(page, "A roll past the goal").selectOption("Wins");
  await expect(odds).toContainText("35.8 turns");
  await visit(page, { view: "design", board: projectFile("examples/wall.json") });
  await expect(odds).toContainText("The token can never finish.");
});

test("a seed gives the board that the command gives", async ({ page }) => {
  await fill(page, { Players: "4", "Average rounds": "15", "99% end by round": "30", Seed: "7" });
  await button(page, "Design a board").click();
  await expect(page.locator("#design-status")).toContainText("seed 7");
  // The figures of docs/real-boards.md, which another test holds to the command.
  const wins = /wins, first seat on +(.*)/.exec(projectFile("docs/real-boards.md"))?.[1];
  await expect(page.locator("#odds dl").last().locator("dd")).toHaveText([
    /^15(\.\d)? rounds/,
    /turns/,
    "30 rounds",
    String(wins),
  ]);
});

test("a missed target says how near it came", async ({ page }) => {
  await fill(page, { Columns: "4", Rows: "4", Ladders: "0", Snakes: "0", "Fewest rolls": "1" });
  await button(page, "Design a board").click();
  await expect(page.locator("#design-status")).toContainText("needs 3 rolls (wanted 1)");
});

test("a long search shows progress and can be cancelled", async ({ page }) => {
  await fill(page, { Columns: "20", Rows: "20", "Average rounds": "2" });
  await button(page, "Design a board").click();
  await expect(page.locator("#design-status")).toContainText(/Tried [\d,]+ boards/);
  await button(page, "Cancel").click();
  await expect(page.locator("#design-status")).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(cell(page, 1)).toHaveAccessibleName("Cell 1, ladder to 38");
});

test("words reach the saved files and one printed sheet", async ({ page }) => {
  await field(page, "Title").fill("");
  await field(page, "Title").pressSequentially("Times tables");
  await cell(page, 12).click();
  await page.keyboard.type("3 × 4 🐍");
  await field(page, "Paper").selectOption("A3");
  expect(JSON.parse(await saved(page, "Save board file"))).toMatchObject({
    version: 1,
    title: "Times tables",
    labels: { 12: "3 × 4 🐍" },
  });
  expect(await saved(page, "Save SVG")).toMatch(/width="297mm".*Times tables.*3 × 4/s);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 \d+/g)).toEqual(["/MediaBox [0 0 841"]);
});

test("a title or label from a link stays text", async ({ page }) => {
  const title = "</text><image href=x onerror=alert(1)>";
  await visit(page, {
    view: "design",
    board: JSON.stringify({ cells: 16, title, labels: { 5: "<b>&" } }),
  });
  await expect(field(page, "Title")).toHaveValue(title);
  await expect(page.locator("#design .picture .label")).toHaveText("<b>&");
  await expect(page.locator("#design .picture :is(image, b)")).toHaveCount(0);
});

test("a released link opens whole", async ({ page }) => {
  await page.goto("about:blank");
  await page.goto(`./${projectFile("tests/released/link-version-1.txt").trim()}`);
  await expect(field(page, "Die faces")).toHaveValue("4");
  expect(await saved(page, "Save board file")).toBe(
    projectFile("tests/released/board-version-1.json"),
  );
});
