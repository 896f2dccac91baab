import { expect, type Locator, type Page } from "@playwright/test";
import { button, field, pasteOver, visit } from "./page";

export const slow = { timeout: 90_000 };

export function editor(page: Page): Locator {
  return field(page, "Your solution");
}

export async function openPractise(page: Page): Promise<void> {
  await visit(page, { view: "practise" });
  await expect(editor(page)).toBeVisible();
}

export async function write(page: Page, language: string, code: string): Promise<void> {
  await field(page, "Language").selectOption(language);
  await pasteOver(editor(page), code);
}

/** Returns the verdict's place, where the judge may still be at work. */
export async function startJudge(
  page: Page,
  language: string,
  code: string,
  action = "Submit",
): Promise<Locator> {
  await write(page, language, code);
  await button(page, action).click();
  return page.locator("#verdict");
}

/** Returns the verdict, once its diagnosis and the search for a fix are over. */
export async function judge(
  page: Page,
  language: string,
  code: string,
  action = "Submit",
): Promise<Locator> {
  const verdict = await startJudge(page, language, code, action);
  await expect(button(page, action)).toBeEnabled(slow);
  return verdict;
}
