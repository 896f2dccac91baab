import { addressOf } from "./board/address";
import { drawingOf } from "./board/drawing";
import { withText } from "./dom";
import type { Section } from "./engine/calls";

function list(tag: string, items: HTMLElement[]): HTMLElement | false {
  const element = document.createElement(tag);
  element.append(...items);
  return items.length > 0 && element;
}

function partsOf(section: Section): (HTMLElement | false | "")[] {
  const { heading, verbatim, picture, figures, steps, paragraphs, board } = section;
  const href = addressOf("explore", board);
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
    board && Object.assign(withText("a", "Open this board in Explore"), { href }),
  ];
}

/** Shows any of the engine's results, or hides the panel if there is none. */
export function showSections(panel: HTMLElement, sections: Section[]): void {
  panel.hidden = sections.length === 0;
  panel.replaceChildren(...sections.flatMap(partsOf).filter((part) => part instanceof HTMLElement));
}
