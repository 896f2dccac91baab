import { find } from "../dom";

/** Steps or plays through the layers of the search. */
export class Stepper {
  layer = 0;
  readonly #slider = find(HTMLInputElement, "#layer");
  readonly #play = find(HTMLButtonElement, "#play");
  #last = 0;
  #timer: number | undefined;

  constructor(readonly onStep: () => void) {
    const goTo = (layer: () => number) => (): void => {
      this.#pause();
      this.#show(layer());
    };
    find(HTMLElement, "#back").onclick = goTo(() => Math.max(0, this.layer - 1));
    find(HTMLElement, "#next").onclick = goTo(() => Math.min(this.#last, this.layer + 1));
    this.#slider.oninput = goTo(() => this.#slider.valueAsNumber);
    this.#play.onclick = () => {
      if (this.#timer === undefined) this.#start();
      else this.#pause();
    };
  }

  reset(layers: number): void {
    this.#last = layers - 1;
    this.#slider.max = String(this.#last);
    this.#slider.valueAsNumber = this.layer = 0;
    this.#pause();
  }

  #start(): void {
    this.#play.textContent = "Pause";
    const step = (): void => {
      this.#show(this.layer === this.#last ? 0 : this.layer + 1);
      if (this.layer === this.#last) this.#pause();
    };
    this.#timer = window.setInterval(step, Math.min(800, 20_000 / this.#last));
    step();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.textContent = "Play";
  }

  #show(layer: number): void {
    this.#slider.valueAsNumber = this.layer = layer;
    this.onStep();
  }
}
