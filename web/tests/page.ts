import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";

/** Every test fails on an uncaught error, a dialog, or a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    await page.context().route(
      (url) => !url.href.startsWith(String(baseURL)),
      (route) => {
        faults.push(route.request().url());
        return route.abort();
      },
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function projectFile(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

export async function visit(page: Page, fields: Record<string, string> = {}): Promise<void> {
  await page.goto(`./#${new URLSearchParams(fields).toString()}`);
  await expect(page.locator("#loading")).toHaveCount(0);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function cell(page: Page, number: number): Locator {
  return page.getByRole("button", { name: new RegExp(`^Cell ${String(number)}\\b`) });
}

export function field(page: Page, label: string | RegExp): Locator {
  return page.getByLabel(label).filter({ visible: true });
}

/** Through the clipboard, into whatever has the focus. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function pasteOver(box: Locator, text: string): Promise<void> {
  await box.click();
  await box.press("ControlOrMeta+a");
  await paste(box.page(), text);
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export async function goToView(page: Page, name: string): Promise<void> {
  await page.getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("region", { name, exact: true })).toBeVisible();
}
