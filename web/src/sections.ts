import { addressOf } from "./board/address";
import { drawingOf } from "./board/drawing";
import { buttonFor, withText } from "./dom";
import type { Section } from "./engine/calls";

function list(tag: string, items: HTMLElement[]): HTMLElement | false {
  const element = document.createElement(tag);
  element.append(...items);
  return items.length > 0 && element;
}

type Keep = (board: string) => void;

function offersFor(board: string, keep?: Keep): HTMLElement {
  const href = addressOf("explore", board);
  const row = Object.assign(document.createElement("div"), { className: "row" });
  if (keep) row.append(buttonFor("Add this board to my cases", () => keep(board)));
  row.append(Object.assign(withText("a", "Open this board in Explore"), { href }));
  return row;
}

function partsOf(section: Section, keep?: Keep): (HTMLElement | false | "")[] {
  const { heading, verbatim, picture, figures, steps, paragraphs, board } = section;
  return [
    heading && withText("h3", heading),
    verbatim && Object.assign(withText("pre", verbatim.replace(/^ {2}/gm, "")), { tabIndex: 0 }),
    picture && drawingOf(picture).host,
    list(
      "dl",
      figures.flatMap(([name, figure]) => [withText("dt", name), withText("dd", figure)]),
    ),
    list(
      "ol",
      steps.map((step) => withText("li", step)),
    ),
    ...paragraphs.map((words) => withText("p", words)),
    board && offersFor(board, keep),
  ];
}

/** Shows any of the engine's results, or hides the panel if there is none. */
export function showSections(panel: HTMLElement, sections: Section[], keep?: Keep): void {
  const parts = sections.flatMap((section) => partsOf(section, keep));
  panel.hidden = sections.length === 0;
  panel.replaceChildren(...parts.filter((part) => part instanceof HTMLElement));
}
