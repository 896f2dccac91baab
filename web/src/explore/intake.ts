// The ways in which text comes into the box: typed, pasted, opened or dropped.

import type { BoardStore } from "../board/store";
import { find } from "../dom";
import { Refusal } from "../engine/engine";

/** A paste at the caret is meant as a new board if it is one, or if it fits nowhere in this one. */
function isNewBoard(store: BoardStore, pasted: string, caret: number): boolean {
  const { text, options } = store.source;
  if (!(store.preview(pasted) instanceof Refusal)) return true;
  if (store.refusal || !pasted.trim()) return false;
  const joined = store.preview(text.slice(0, caret) + pasted + text.slice(caret), options);
  return joined instanceof Refusal || joined.file === store.study.file;
}

export function takeTyping(store: BoardStore, box: HTMLTextAreaElement): void {
  let replacesAll = false;
  box.addEventListener("beforeinput", () => {
    const selected = box.selectionEnd - box.selectionStart;
    replacesAll = selected === box.value.length;
    if (selected > 0) store.endRun();
  });
  box.oninput = (event) => {
    const { inputType } = event as InputEvent;
    const run = /Text|Line|deleteContent/.test(inputType) ? inputType.slice(0, 6) : undefined;
    if (replacesAll || !box.value.trim()) store.replace(box.value, run);
    else store.type(box.value, run);
  };
  box.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (box.selectionStart === box.selectionEnd && isNewBoard(store, pasted, box.selectionEnd)) {
      event.preventDefault();
      store.replace(pasted);
    }
  };
}

export function takeFiles(store: BoardStore, view: HTMLElement): void {
  const chooser = find(HTMLInputElement, "[type=file]", view);

  function open(file: File | undefined): void {
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => store.replace(reader.result as string);
    reader.onerror = () => {
      find(HTMLElement, "#text-notes").textContent = `${file.name} could not be read as a file.`;
    };
    reader.readAsText(file);
  }

  find(HTMLElement, "#open").onclick = () => chooser.click();
  chooser.onchange = () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  };
  document.ondragover = document.ondrop = (event) => {
    if (view.hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  };
}
