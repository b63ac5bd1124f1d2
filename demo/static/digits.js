// The digit workbench: sliders through the latent space, and views of the handwriting they make.
//
// `backend.sheet({ cells: [{ latent, digit }] })` gives a Blob with those digits in rows of ten.
// `number` and `morph` are optional, and their controls go if they are missing.

import { furnish } from "./dom.js";
import { Hand } from "./explorer/hand.js";
import { showDigit, showGrid, showMorph, showNumber } from "./explorer/views.js";

export async function mount(place, settings, backend) {
  const find = await furnish(place, "digits", backend);
  find("bench").classList.toggle("unconditional", !settings.conditional);
  const hand = new Hand(find, settings);
  const bench = { find, settings, backend, hand };

  showDigit(bench);
  showGrid(bench);
  if (settings.conditional && backend.number) showNumber(bench);
  if (settings.conditional && backend.morph) showMorph(bench);
  hand.become(settings.firstLatent);
}
