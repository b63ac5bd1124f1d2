// A handwriting, and the sliders that shape it. Its latent is a base, plus each slider's value
// times its direction. It sends "moving" all through a drag, and "settled" at the end.

import { capitalised, element } from "../dom.js";

const REACH = 2; // in standard deviations
const RAW_REACH = 4;

export class Hand extends EventTarget {
  #base;
  #steering;
  #raw;
  #drawer; // of the raw sliders, which are too many to keep moving unseen

  constructor(find, { firstLatent, named, further }) {
    super();
    this.#base = firstLatent;
    const steer = (list, name, direction) => ({
      slider: this.#slider(list, name, REACH),
      direction,
    });
    this.#steering = [
      ...Object.entries(named).map(([name, way]) => steer(find("named"), capitalised(name), way)),
      ...further.map((way, index) => steer(find("further"), `Quirk ${index + 1}`, way)),
    ];
    this.#raw = firstLatent.map((_, index) =>
      this.#slider(find("raw"), `z${index + 1}`, RAW_REACH, (value) => {
        this.#base = this.#base.with(index, this.#base[index] + value - this.latent[index]);
      }),
    );
    this.#drawer = find("drawer");
    this.#drawer.ontoggle = () => this.#moved();
    find("shuffle").onclick = () => this.#restart(this.random());
    find("reset").onclick = () => this.become(this.#base);
  }

  get latent() {
    return this.#base.map((start, index) =>
      this.#steering.reduce(
        (sum, { slider, direction }) => sum + slider.value * direction[index],
        start,
      ),
    );
  }

  // Starts again from this latent, with the sliders at rest.
  become(latent) {
    for (const { slider } of this.#steering) slider.value = 0;
    this.#restart(latent);
  }

  // A latent from the normal distribution, as in training (Box and Muller's method).
  random() {
    const { sqrt, log, cos, random, PI } = Math;
    return this.#base.map(() => sqrt(-2 * log(1 - random())) * cos(2 * PI * random()));
  }

  #restart(base) {
    this.#base = base;
    this.#moved();
    this.dispatchEvent(new Event("settled"));
  }

  #moved() {
    const showValue = (slider) =>
      (slider.nextSibling.textContent = slider.valueAsNumber.toFixed(1));
    for (const { slider } of this.#steering) showValue(slider);
    if (this.#drawer.open) {
      this.latent.forEach((value, index) => (this.#raw[index].value = value));
      this.#raw.forEach(showValue);
    }
    this.dispatchEvent(new Event("moving"));
  }

  #slider(list, name, reach, onInput) {
    const range = { type: "range", min: -reach, max: reach, step: 0.05, value: 0, ariaLabel: name };
    const slider = element("input", range);
    slider.oninput = () => {
      onInput?.(slider.valueAsNumber);
      this.#moved();
    };
    slider.onchange = () => this.dispatchEvent(new Event("settled"));
    list.append(element("label", { className: "slider" }, name, slider, element("span")));
    return slider;
  }
}
