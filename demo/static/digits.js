// The Digits tab: sends the controls' values through the live loop.

import { LiveView, fetchPicture } from "./live.js";

let views = [];
let state;

export function mount(element, { digit, sliders }) {
  views = ["digit", "digit-grid"].map((name) => {
    const canvas = element.querySelector(`[data-testid="${name}"]`);
    return new LiveView(canvas, ({ digit, seed, sliders }) => {
      const query = [["digit", digit], ["seed", seed], ...sliders.map((value) => ["slider", value])];
      return fetchPicture(`${name}.png`, query);
    });
  });
  update({ digit, sliders, seed: 0 });
}

function update(change) {
  state = { ...state, ...change };
  for (const view of views) view.show(state);
}

export function steer(digit, ...sliders) {
  update({ digit, sliders: sliders.map((value) => value ?? 0) }); // an emptied number box is null
}

export function shuffle() {
  update({ seed: state.seed + 1 });
}
