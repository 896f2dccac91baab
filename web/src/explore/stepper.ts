import { find } from "../dom";

/** Steps or plays through the layers of the search. A layer of null stands for the route. */
export class Stepper {
  readonly #slider = find(HTMLInputElement, "#layer");
  readonly #play = find(HTMLButtonElement, "#play");
  #layers: string[] = [];
  #about = "";
  #layer: number | null = null;
  #timer: number | undefined;

  constructor(readonly onStep: (layer: number | null) => void) {
    const goTo = (layer: () => number | null) => (): void => {
      this.#pause();
      this.#show(layer());
    };
    find(HTMLElement, "#back").onclick = goTo(() =>
      Math.max(0, (this.#layer ?? this.#layers.length) - 1),
    );
    find(HTMLElement, "#next").onclick = goTo(() => Math.min(this.#last, (this.#layer ?? -1) + 1));
    find(HTMLElement, "#show-route").onclick = goTo(() => null);
    this.#slider.oninput = goTo(() => this.#slider.valueAsNumber);
    this.#play.onclick = () => {
      if (this.#timer === undefined) this.#start();
      else this.#pause();
    };
  }

  reset(layers: string[], about: string): void {
    this.#about = about;
    this.#layers = layers;
    this.#slider.max = String(this.#last);
    find(HTMLFieldSetElement, "#stepper").disabled = layers.length === 0;
    this.#pause();
    this.#show(null);
  }

  get #last(): number {
    return this.#layers.length - 1;
  }

  #start(): void {
    this.#play.textContent = "Pause";
    this.#show(this.#layer === this.#last ? 0 : (this.#layer ?? 0));
    const pace = Math.min(800, 20_000 / this.#layers.length);
    this.#timer = window.setInterval(() => {
      if (this.#layer === this.#last) this.#pause();
      else this.#show((this.#layer ?? 0) + 1);
    }, pace);
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.textContent = "Play";
  }

  #show(layer: number | null): void {
    this.#layer = layer;
    this.#slider.value = String(layer ?? 0);
    find(HTMLElement, "#layer-words").textContent = this.#layers[layer ?? -1] ?? this.#about;
    this.onStep(layer);
  }
}
