import { type Download, expect, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { button, cell, field, goToView, pasteOver, press, projectFile, test, visit } from "./page";

const spelling = "because friend necessary separate misunderstanding rhythm island".split(" ");
const small = '{"cells":30,"columns":6,"shortcuts":[[3,16],[27,8],[20,9]],"title":"Mine"}';

async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole("spinbutton", { name, exact: true }).fill(value);
  }
}

async function download(page: Page, name: string): Promise<Download> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file;
}

async function saved(page: Page, name: string): Promise<string> {
  return readFileSync(await (await download(page, name)).path(), "utf8");
}

async function drop(page: Page, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped"));
    return transfer;
  }, text);
  await page.locator("#preview").dispatchEvent("drop", { dataTransfer });
}

/** A file is read in the background, so this waits for its board. */
async function dropSmall(page: Page): Promise<void> {
  await drop(page, small);
  await expect(field(page, "Title")).toHaveValue("Mine");
}

async function design(
  page: Page,
  values: Record<string, string>,
  outcome: string | RegExp,
): Promise<void> {
  await fill(page, values);
  await button(page, "Design a board").click();
  await expect(page.locator("#design-status")).toContainText(outcome, { timeout: 15_000 });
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

test("the odds never go stale, and come after a failed load", async ({ page, context }) => {
  const odds = page.locator("#odds");
  await expect(odds).toContainText("6.5 minutes");
  await pasteOver(field(page, "Players"), "13");
  await expect(odds).toContainText("need “Players” to be from 1 to 12");
  await expect(odds).not.toContainText("minutes");
  await context.route(/\.wasm$/, (route) => route.abort());
  await pasteOver(field(page, "Players"), "2");
  await expect(odds).toContainText("did not load");
  await context.unroute(/\.wasm$/);
  await button(page, "Try again").click();
  await expect(odds).toContainText("A game of 2 players");
});

test("tokens on the board give the race, and shortcuts are ranked", async ({ page }) => {
  await field(page, "Show which snakes and ladders matter").check();
  await expect(page.locator("#odds")).toContainText(
    "ladder 80 to 100without it, 19.8 turns longer",
  );
  await field(page, "Who wins?").check();
  for (const number of [50, 3, 72, 3]) await cell(page, number).click();
  await expect(page.locator("#race")).toHaveText(
    "Player 1, on 50: wins 35.5%. Player 2, on 72: wins 64.5%.",
  );
  await expect(cell(page, 72)).toHaveAttribute("data-players", "2");
  await pasteOver(field(page, "Tokens on"), "50 100");
  await expect(page.locator("#race")).toContainText("not on 100");
  await dropSmall(page);
  await expect(field(page, "Tokens on")).toHaveValue("");
});

test("two dice warn of their trap, and reach the sheet and Explore", async ({ page }) => {
  await field(page, /^Dice/).selectOption("Two");
  await expect(page.locator("#odds")).toContainText("use “A roll past the goal: Wins”");
  await expect(page.locator("#sheet-notes")).toContainText("cell 99 cannot finish");
  await expect(page.locator("#sheet-notes")).toBeInViewport();
  await field(page, "A roll past the goal").selectOption("Wins");
  await expect(page.locator("#odds")).toContainText("16.8 turns");
  await expect(page.locator("#design .step").nth(1)).toContainText("Roll two dice and add them.");
  await goToView(page, "Explore");
  await field(page, "Your route").check();
  await expect(button(page, "Roll 1")).toHaveCount(0);
  await button(page, "Roll 9").click();
  await expect(page.locator("#route")).toContainText("roll 9 to 9, ladder to 31");
});

test("a board's number gives the board that the command gives", async ({ page }) => {
  await page.getByText("Rounds, puzzles and board numbers").click();
  const targets = { Players: "4", "Minutes, on average": "10", "Minutes, at most": "20" };
  await design(page, { ...targets, Columns: "8", Rows: "8", "Board number": "7" }, "number is 7");
  // The figures of docs/real-boards.md, which another test holds to the command.
  const wins = projectFile("docs/real-boards.md").match(/wins [\d.]+%/g) ?? [];
  await expect(page.locator("#odds dd").filter({ hasText: "wins" })).toHaveText(wins.slice(0, 4));
});

test("a missed target offers the nearest board", async ({ page }) => {
  const wanted = {
    Columns: "4",
    Rows: "4",
    Ladders: "0",
    Snakes: "0",
    "Minutes, on average": "30",
  };
  await design(page, wanted, /averages 1.6 minutes \(wanted 30\).*a larger board/);
  await expect(cell(page, 100)).toBeVisible();
  await button(page, "Use the nearest board").click();
  await expect(page.locator("#design .cell")).toHaveCount(16);
});

test("a search can be cancelled, and follows a rule that is changed", async ({ page }) => {
  await design(
    page,
    { Columns: "20", Rows: "20", "Minutes, on average": "0.1" },
    /Tried [\d,]+ board/,
  );
  await button(page, "Cancel").click();
  await expect(page.locator("#design-status")).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(cell(page, 1)).toHaveAccessibleName("Cell 1, ladder to 38");
  await design(page, {}, /Tried [\d,]+ board/);
  await field(page, "A roll past the goal").selectOption("Wins");
  await button(page, "Use the nearest board").click({ timeout: 15_000 });
  await expect(page.locator("#design .step").last()).toContainText(
    "400 wins. A roll past the goal wins.",
  );
});

test("the form keeps what was typed, and Enter leaves the board alone", async ({ page }) => {
  const box = (name: string): Locator => page.getByRole("spinbutton", { name, exact: true });
  await fill(page, { Players: "3", Snakes: "7", Columns: "8" });
  await page.getByText("Rounds, puzzles and board numbers").click();
  await fill(page, { "Fewest rolls": "9" });
  await dropSmall(page);
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  for (const [name, value] of Object.entries({
    Columns: "8",
    Rows: "",
    Ladders: "",
    Snakes: "7",
  })) {
    await expect(box(name)).toHaveValue(value);
    await box(name).press("Enter");
  }
  await expect(box("Rows")).toHaveAttribute("placeholder", "5");
  await expect(page.locator("#requirements summary")).toContainText("Fewest rolls: 9");
  await expect(page.locator("#odds")).toContainText("A game of 3 players");
  await expect(page.locator("#design-status")).toBeEmpty();
  await expect(cell(page, 3)).toHaveAccessibleName("Cell 3, ladder to 16");
});

test("a word keeps its cell while the list is edited", async ({ page }) => {
  const list = field(page, "Words, one on each line");
  await cell(page, 20).click();
  await page.keyboard.type("Sing");
  await cell(page, 60).click();
  await page.keyboard.type("Go back to 20");
  await list.press("ControlOrMeta+Home");
  await page.keyboard.type("Singer\n");
  await list.press("ControlOrMeta+End");
  await page.keyboard.type("!\nSing on\ncat");
  await expect(list).toHaveValue("Singer\nSing\nGo back to 20!\nSing on\ncat");
  const { labels } = JSON.parse(await saved(page, "Save board file")) as { labels: object };
  expect(labels).toMatchObject({ 20: "Sing", 60: "Go back to 20!" });
  expect(Object.values(labels)).toHaveLength(5);
});

test("a word keeps its cell when its line is joined, moved or typed again", async ({ page }) => {
  const list = field(page, "Words, one on each line");
  const placed = { 20: "Go back", 55: "Sing", 75: "Hop" };
  for (const [number, words] of Object.entries(placed)) {
    await cell(page, Number(number)).click();
    await page.keyboard.type(words);
  }
  await list.press("ControlOrMeta+Home");
  await press(page, "End", "Delete", "Enter");
  await press(
    page,
    "Shift+End",
    "ControlOrMeta+x",
    "ControlOrMeta+End",
    "Enter",
    "ControlOrMeta+v",
  );
  await press(page, "ControlOrMeta+Home", "Shift+End", "Backspace");
  await page.keyboard.type("Wait");
  await expect(list).toHaveValue("Wait\n\nHop\nSing");
  const { labels } = JSON.parse(await saved(page, "Save board file")) as { labels: object };
  expect(labels).toEqual({ ...placed, 20: "Wait" });
});

test("a list that waits takes in a cell's words, and outlasts the tab", async ({
  page,
  context,
}) => {
  await dropSmall(page);
  await pasteOver(field(page, "Words, one on each line"), "word\n".repeat(26));
  await cell(page, 11).click();
  await page.keyboard.type("Hop");
  await expect(page.locator("#word-problem")).toContainText(
    "27 words, but this board has room for 25",
  );
  await page.close();
  const next = await context.newPage();
  await visit(next, { view: "design" });
  await expect(next.locator("#word-problem")).toContainText("27 words");
  await field(next, "Words, one on each line").press("ControlOrMeta+End");
  await press(next, "Shift+ArrowUp", "Shift+ArrowUp", "Backspace");
  await expect(next.locator("#design .label")).toHaveCount(25);
  expect(JSON.parse(await saved(next, "Save board file"))).toMatchObject({ labels: { 11: "Hop" } });
});

test("a design's number goes when its board is damaged", async ({ page }) => {
  await design(page, { Columns: "4", Rows: "4" }, "Here is the board");
  await goToView(page, "Explore");
  await pasteOver(page.locator("#explore textarea"), "[[1,2");
  await goToView(page, "Design");
  await expect(page.locator("#design-status")).toBeEmpty();
});

test("a list that does not fit waits for a board with room", async ({ page }) => {
  await dropSmall(page);
  await pasteOver(field(page, "Words, one on each line"), "word\n".repeat(30));
  await expect(page.locator("#word-problem")).toContainText("room for 25");
  await button(page, "Undo").click();
  await expect(page.locator("#word-problem")).toBeHidden();
  await button(page, "Put these words on the board").click();
  await expect(page.locator("#design .label")).toHaveCount(30);
});

test("a pasted list is spread, mended in place, and never lost", async ({ page }) => {
  const labels = page.locator("#design .label");
  const list = field(page, "Words, one on each line");
  await pasteOver(list, `${spelling.join("\r\n")}\r\n\r\n`);
  await expect(labels).toHaveText(spelling);
  await expect(page.locator("#sheet-notes")).toContainText("“Paper: A3”");
  await design(page, { Columns: "3", Rows: "3" }, "has 7 words, but this board has room for 6");
  await expect(cell(page, 100)).toBeVisible();
  await design(page, { Columns: "5", Rows: "5" }, "Here is the board");
  await expect(page.locator("#sheet-notes")).toBeHidden();
  await page.reload();
  await list.press("ControlOrMeta+End");
  await page.keyboard.type("s\nqueue");
  await expect(labels.filter({ hasText: /^(islands|queue)$/ })).toHaveCount(2);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(list).toHaveValue(spelling.join("\n"));
  await pasteOver(list, "word\n".repeat(30));
  await page.reload();
  await expect(page.locator("#word-problem")).toContainText("has 30 words");
  await design(page, { Columns: "7", Rows: "7" }, "Here is the board");
  await expect(labels).toHaveCount(30);
});

test("a board is saved under its title, and opens again", async ({ page }) => {
  await dropSmall(page);
  const file = await download(page, "Save board file");
  expect(file.suggestedFilename()).toBe("Mine.json");
  await button(page, "Undo").click();
  await expect(cell(page, 100)).toBeVisible();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a board…").click(),
  ]);
  await chooser.setFiles(await file.path());
  await expect(cell(page, 27)).toHaveAccessibleName("Cell 27, snake to 8");
  await drop(page, small.slice(0, 30));
  await expect(page.locator("#sheet-status")).toContainText("That file is no board");
});

test("a file is words if the user says so, and is refused unless it is UTF-8", async ({ page }) => {
  async function openWords(buffer: Buffer): Promise<void> {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Open a list of words…").click(),
    ]);
    await chooser.setFiles({ name: "words.txt", mimeType: "text/plain", buffer });
  }
  const labels = page.locator("#design .label");
  await dropSmall(page);
  await drop(page, "4-14\n17-7");
  await expect(page.locator("#sheet-status")).toContainText("That file is no board");
  await openWords(Buffer.from("café", "latin1"));
  await expect(page.locator("#word-problem")).toContainText("UTF-8");
  await expect(labels).toHaveCount(0);
  await openWords(Buffer.from("\ufeffcat [kæt]\r\ncafé\r\n"));
  await expect(labels).toHaveText(["cat [kæt]", "café"]);
});

test("a copied link shows its board first on a phone", async ({ page, context }) => {
  await visit(page, { view: "design", board: small });
  await fill(page, { Players: "4" });
  await button(page, "Copy link").click();
  await expect(page.locator("#sheet-status")).toHaveText("The link is copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const phone = await context.newPage();
  await phone.setViewportSize({ width: 390, height: 664 });
  await phone.goto(link);
  await expect(cell(phone, 3)).toHaveAccessibleName("Cell 3, ladder to 16");
  for (const number of [1, 30]) await expect(cell(phone, number)).toBeInViewport({ ratio: 1 });
  await expect(field(phone, "Players")).toHaveValue("4");
  await fill(phone, { Players: "2" });
  await expect(phone).toHaveURL(/players=2/);
  await phone.goto(link);
  await expect(phone.locator("#odds")).toContainText("A game of 4 players");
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

for (const name of ["version-1", "with-dice"]) {
  test(`the released link ${name} opens whole`, async ({ page }) => {
    await page.goto("about:blank");
    await page.goto(`./${projectFile(`tests/released/link-${name}.txt`).trim()}`);
    await expect(field(page, "Die faces")).toHaveValue("4");
    expect(JSON.parse(await saved(page, "Save board file"))).toMatchObject(
      JSON.parse(projectFile(`tests/released/board-${name}.json`)) as Record<string, unknown>,
    );
  });
}
