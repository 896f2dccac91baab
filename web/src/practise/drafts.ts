// What survives a reload. A browser may refuse storage, and then the drafts last as long as the page.

import javascript from "../../../src/runner/starters/javascript.txt?raw";
import python from "../../../src/runner/starters/python.txt?raw";
import type { Language } from "./protocol";

type Drafts = Record<Language, string> & { language: Language };

const drafts: Drafts = { language: "python", python, javascript };

export function recall<Key extends keyof Drafts>(key: Key): Drafts[Key] {
  try {
    return (localStorage.getItem(`zigzag.${key}`) as Drafts[Key] | null) ?? drafts[key];
  } catch {
    return drafts[key];
  }
}

/** False if it will not survive a reload. */
export function keep<Key extends keyof Drafts>(key: Key, value: Drafts[Key]): boolean {
  drafts[key] = value;
  try {
    localStorage.setItem(`zigzag.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
