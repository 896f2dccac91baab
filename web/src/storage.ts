/** A browser's storage. Where that is refused or full, a text lasts as long as the page. */
class Shelf {
  readonly #unsaved = new Map<string, string>();

  constructor(readonly name: "localStorage" | "sessionStorage") {}

  get(key: string): string | null {
    try {
      return this.#unsaved.get(key) ?? window[this.name].getItem(`zigzag.${key}`);
    } catch {
      return null;
    }
  }

  /** False if it will not survive a reload. */
  set(key: string, text: string): boolean {
    this.#unsaved.set(key, text);
    try {
      window[this.name].setItem(`zigzag.${key}`, text);
      return this.#unsaved.delete(key);
    } catch {
      return false;
    }
  }
}

/** Shared by every tab, and kept for good. */
export const browserShelf = new Shelf("localStorage");

/** This tab's own, and kept through reloads. */
export const tabShelf = new Shelf("sessionStorage");

/** Calls back whenever another tab may have written. A tab that was asleep gets no event for it. */
export function watchOtherTabs(callback: () => void): void {
  for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, callback);
}
