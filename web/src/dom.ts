/** The element that the page is known to hold. */
export function find<Kind extends Element>(
  kind: new () => Kind,
  selector: string,
  within: ParentNode = document,
): Kind {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function withText(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export function buttonFor(text: string, onclick: () => void): HTMLElement {
  return Object.assign(withText("button", text), { type: "button", onclick });
}

/** Leaves a field alone if it has the value already, which keeps its caret and undo history. */
export function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

export function reasonFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
