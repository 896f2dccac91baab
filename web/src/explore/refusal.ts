import { find, withText } from "../dom";
import type { Place, Refusal } from "../engine/engine";

/** The engine counts characters, where a string counts UTF-16 units. */
function offsetOf(text: string, { line, column }: Place): number {
  const lines = text.split("\n");
  const before = Array.from(lines[line - 1] ?? "")
    .slice(0, column - 1)
    .join("");
  return [...lines.slice(0, line - 1), before].join("\n").length;
}

/** A box scrolls to a caret when it takes the focus, but not to a selection. */
function goTo(box: HTMLTextAreaElement, start: number, end: number): void {
  box.blur();
  box.setSelectionRange(end, end);
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollIntoView({ block: "nearest" });
}

/** Says why the box's text is not a board, and where. */
export function showRefusal(box: HTMLTextAreaElement, refusal: Refusal | null): void {
  const problem = find(HTMLElement, "#text-error");
  problem.hidden = !refusal;
  box.ariaInvalid = String(!!refusal);
  if (!refusal) return;

  const { place, message } = refusal;
  const excerpt = find(HTMLElement, "pre", problem);
  const button = find(HTMLButtonElement, "button", problem);
  excerpt.hidden = button.hidden = !place;
  find(HTMLElement, "p", problem).textContent = message;
  // A control is named in such quotes.
  find(HTMLDetailsElement, "#reading").open ||= message.includes("“");
  if (!place) return;

  const start = offsetOf(box.value, place);
  const [, token = "", after = ""] =
    /^([-\p{L}\p{N}.]+|.?)(.*)/u.exec(box.value.slice(start, start + 24)) ?? [];
  const before =
    box.value
      .slice(Math.max(0, start - 20), start)
      .split("\n")
      .pop() ?? "";
  excerpt.replaceChildren(before, withText("mark", token || " "), after);
  button.onclick = () => goTo(box, start, start + token.length);
}
