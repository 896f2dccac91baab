import { examples } from "../board/examples";
import type { BoardStore } from "../board/store";
import { find, setValue, withText } from "../dom";
import type { Place, Refusal } from "../engine/engine";

/** The engine counts characters, where a string counts UTF-16 units. */
function offsetOf(text: string, { line, column }: Place): number {
  const lines = text.split("\n");
  const before = Array.from(lines[line - 1] ?? "")
    .slice(0, column - 1)
    .join("");
  return [...lines.slice(0, line - 1), before].join("\n").length;
}

function showRefusal(box: HTMLTextAreaElement, refusal: Refusal | null): void {
  const problem = find(HTMLElement, "#text-error");
  problem.hidden = !refusal;
  box.ariaInvalid = String(!!refusal);
  if (!refusal) return;

  const { place, message } = refusal;
  const excerpt = find(HTMLElement, "pre", problem);
  const button = find(HTMLButtonElement, "button", problem);
  excerpt.hidden = button.hidden = !place;
  find(HTMLElement, "p", problem).textContent = message;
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
  button.onclick = () => {
    box.setSelectionRange(start, start + token.length);
    box.focus();
  };
}

/** The board's text, and the choice of an example or of one of its boards. Returns what refreshes them. */
export function textBox(store: BoardStore): () => void {
  const box = find(HTMLTextAreaElement, "#text");
  const example = find(HTMLSelectElement, "#example");
  const pick = find(HTMLInputElement, "#pick");

  example.append(...Object.values(examples).map(({ name, text }) => new Option(name, text)));
  example.onchange = () => {
    if (example.value) store.open(example.value);
  };
  box.oninput = () => store.update({ text: box.value }, "typing");
  pick.oninput = () => {
    const options = { ...store.source.options, pick: pick.value };
    if (pick.value && pick.validity.valid) store.update({ options }, "pick");
  };

  let shownText = "";
  return () => {
    const { source, study, refusal } = store;
    if (source.text !== shownText && document.activeElement !== example) example.value = "";
    shownText = source.text;
    setValue(box, source.text);
    // A matrix needs its rows, but a board file is one long line.
    box.wrap = source.text.trim().includes("\n") ? "off" : "soft";
    pick.parentElement?.toggleAttribute("hidden", study.boards === 1 || !!refusal);
    pick.max = String(study.boards);
    setValue(pick, String(Math.min(Number(source.options.pick ?? pick.min), study.boards)));
    find(HTMLElement, "#pick-name").textContent = `Which board, of ${String(study.boards)}`;
    find(HTMLElement, "#text-notes").textContent = refusal ? "" : study.notes;
    showRefusal(box, refusal);
  };
}
