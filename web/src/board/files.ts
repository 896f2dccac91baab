import { find } from "../dom";

/** The view's Open button, and a file dropped anywhere while it shows. */
export function takeFiles(
  view: HTMLElement,
  use: (text: string) => void,
  complain: (words: string) => void,
): void {
  const chooser = find(HTMLInputElement, "[type=file]", view);

  function open(file: File | undefined): void {
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => use(reader.result as string);
    reader.onerror = () => complain(`${file.name} could not be read as a file.`);
    reader.readAsText(file);
  }

  find(HTMLElement, ".open", view).onclick = () => chooser.click();
  chooser.onchange = () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  };
  for (const type of ["dragover", "drop"] as const) {
    document.addEventListener(type, (event) => {
      if (view.hidden || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }
}
