// The ways in which text comes into the box: typed or pasted.

import type { BoardStore } from "../board/store";
import { Refusal } from "../engine/engine";

/** Whether the text, with this put in at the caret, is a good board and a changed one. */
function fitsIn(store: BoardStore, pasted: string, caret: number): boolean {
  const { text, options } = store.source;
  const joined = store.preview(text.slice(0, caret) + pasted + text.slice(caret), options);
  return !(joined instanceof Refusal) && (!!store.refusal || joined.file !== store.study.file);
}

export function takeTyping(store: BoardStore, box: HTMLTextAreaElement): void {
  let replacesAll = false;
  let typedText: string | undefined;
  box.addEventListener("beforeinput", () => {
    const selected = box.selectionEnd - box.selectionStart;
    replacesAll = selected === box.value.length;
    if (selected > 0) store.endRun();
  });
  box.oninput = (event) => {
    const run = /^(insert|delete)(?=.*Text|Line|Content)/.exec(
      (event as InputEvent).inputType,
    )?.[0];
    if (run || !replacesAll) typedText = box.value;
    if (replacesAll || !box.value.trim()) store.replace(box.value, run);
    else store.type(box.value, run);
  };
  // A paste at the caret is a new board if it is one, or if it has no place in an untouched text.
  box.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (box.selectionStart !== box.selectionEnd || !pasted.trim()) return;
    const isBoard = !(store.preview(pasted) instanceof Refusal);
    if (isBoard || (box.value !== typedText && !fitsIn(store, pasted, box.selectionEnd))) {
      event.preventDefault();
      store.replace(pasted);
    }
  };
}
