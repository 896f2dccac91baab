import type { Cell } from "../engine/calls";
import { drawingOf } from "./drawing";

const arrows: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A cell's place, in the drawing's own units. */
function boxOf({ x, y, width, height }: SVGRectElement): DOMRect {
  return new DOMRect(...[x, y, width, height].map((length) => length.baseVal.value));
}

/** A drawn board with a button over each cell. The buttons are one tab stop, and arrows move. */
export class Picture {
  #cells: Cell[] = [];
  #boxes: DOMRect[] = [];
  #tokens: number[] = [];
  #buttons: HTMLButtonElement[] = [];
  #focused = 0;
  #markup = "";
  readonly #stage = Object.assign(document.createElement("div"), { className: "stage" });
  readonly #enlarge = Object.assign(document.createElement("button"), {
    type: "button",
    className: "enlarge",
    textContent: "Enlarge the board",
  });

  constructor(
    readonly element: HTMLElement,
    readonly onPick: (cell: number) => void,
  ) {
    element.role = "group";
    element.ariaLabel = "The board. Arrow keys move between cells.";
    element.append(this.#stage);
    element.after(this.#enlarge);
    this.#enlarge.onclick = () => {
      const isLarge = element.classList.toggle("enlarged");
      this.#enlarge.textContent = isLarge ? "Fit the board" : "Enlarge the board";
      this.#centre(this.#buttons[0]);
    };
  }

  show(markup: string, cells: Cell[]): void {
    if (markup === this.#markup && cells === this.#cells) return;
    this.#markup = markup;
    const hadFocus = this.element.contains(document.activeElement);
    const { host, svg } = drawingOf(markup);
    const view = svg.viewBox.baseVal;
    this.#cells = cells;
    this.#boxes = [...svg.querySelectorAll<SVGRectElement>("#cells > rect")].map(boxOf);
    this.#buttons = cells.map((cell, index) =>
      this.#buttonFor(cell, this.#boxes[index] ?? view, view),
    );
    this.showTokens(this.#tokens);
    const columns = new Set(this.#boxes.map(({ x }) => x)).size;
    this.element.style.setProperty("--columns", String(columns));
    // Without the captions, which come and go while the board should keep its size.
    const height = Math.max(...this.#boxes.map(({ bottom }) => bottom)) - view.y;
    this.element.style.setProperty("--aspect", String(view.width / height));
    this.#enlarge.hidden = cells.length <= 100 && !this.element.matches(".enlarged");
    this.#stage.replaceChildren(host, ...this.#buttons);
    this.#makeTabStop(Math.min(this.#focused, cells.length - 1));
    if (hadFocus) this.focus({ preventScroll: true });
  }

  focus(options?: FocusOptions): void {
    this.#buttons[this.#focused]?.focus(options);
  }

  select(cell: number | null): void {
    this.#buttons.forEach((button, index) => {
      button.ariaPressed = String(index + 1 === cell);
    });
  }

  /** Each shows its player's number. */
  showTokens(cells: number[]): void {
    for (const cell of this.#tokens) this.#buttons[cell - 1]?.removeAttribute("data-players");
    this.#tokens = cells;
    cells.forEach((cell, index) => {
      const marks = this.#buttons[cell - 1]?.dataset;
      if (marks) marks.players = `${marks.players ?? ""} ${String(index + 1)}`.trim();
    });
  }

  /** Marks the cells that the search has reached after that many rolls. */
  showLayer(layer: number | null): void {
    this.#cells.forEach(({ rolls }, index) => {
      const marks = this.#buttons[index]?.classList;
      marks?.toggle("reached", layer !== null && rolls >= 0 && rolls < layer);
      marks?.toggle("frontier", rolls === layer);
      marks?.toggle("unreached", layer !== null && (rolls < 0 || rolls > layer));
    });
    this.#centre(this.#buttons.findLast((button) => button.matches(".frontier")));
  }

  /** Scrolls an enlarged board, and not the page. */
  #centre(cell: HTMLElement | undefined): void {
    if (!cell) return;
    const { clientWidth, clientHeight } = this.element;
    this.element.scrollTo(cell.offsetLeft - clientWidth / 2, cell.offsetTop - clientHeight / 2);
  }

  #buttonFor(cell: Cell, box: DOMRect, view: DOMRect): HTMLButtonElement {
    const button = document.createElement("button");
    const share = (length: number, whole: number): string => `${String((100 * length) / whole)}%`;
    Object.assign(button, {
      type: "button",
      className: "cell",
      tabIndex: -1,
      ariaLabel: `Cell ${String(cell.number)}${cell.shortcut ? `, ${cell.shortcut}` : ""}`,
    });
    button.dataset.rolls = String(cell.rolls);
    Object.assign(button.style, {
      left: share(box.x - view.x, view.width),
      top: share(box.y - view.y, view.height),
      width: share(box.width, view.width),
      height: share(box.height, view.height),
    });
    button.onclick = () => {
      this.#makeTabStop(cell.number - 1);
      this.onPick(cell.number);
    };
    button.onkeydown = (event) => {
      const arrow = arrows[event.key];
      if (!arrow) return;
      event.preventDefault();
      const [x, y] = [box.x + arrow[0] * box.width, box.y + arrow[1] * box.height];
      const next = this.#boxes.findIndex((other) => Math.hypot(other.x - x, other.y - y) < 1);
      if (next >= 0) this.#makeTabStop(next);
      this.focus();
    };
    return button;
  }

  #makeTabStop(index: number): void {
    this.#buttons[this.#focused]?.setAttribute("tabindex", "-1");
    this.#focused = index;
    this.#buttons[index]?.setAttribute("tabindex", "0");
  }
}
