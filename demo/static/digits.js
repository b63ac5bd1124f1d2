// The digit workbench: sliders through the latent space, and views of the handwriting they make.
//
// `backend.sheet({ rows: [[{ latent, digit }]] })` gives those digits as a table, for `onCanvas`.
// `backend.follow(canvases, say)` gives the live view of one row (see `live/followers.js`).
// `number` and `morph` are optional, and their controls go if they are missing.

import { furnish, sayingIn } from "./dom.js";
import { Hand } from "./explorer/hand.js";
import { Picker } from "./explorer/picker.js";
import { showDigit, showGrid, showMorph, showNumber } from "./explorer/views.js";

export async function mount(place, settings, { number, morph, ...always }) {
  const classes = settings.classNames.length;
  const backend = {
    ...always,
    number: settings.writesNumbers && number,
    morph: classes > 1 && morph,
  };
  const find = await furnish(place, "digits", backend);
  find("bench").classList.toggle("unconditional", !classes);
  const hand = new Hand(find, settings);
  const bench = { find, settings, backend, hand, picker: new Picker(find, settings) };
  bench.say = sayingIn(find("notice"));

  showDigit(bench);
  showGrid(bench);
  if (backend.number) showNumber(bench);
  if (backend.morph) showMorph(bench);
  hand.become(settings.firstLatent);
}
