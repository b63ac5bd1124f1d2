// The views of a handwriting. The digits follow a drag, and the other views wait for its end.

import { onCanvas } from "../canvas.js";
import { element } from "../dom.js";
import { asPng, download } from "../files.js";
import { LiveView } from "../live/view.js";

const ROWS = 10;
const SAVED_SCALE = 4;

const listOf = (length, make) => Array.from({ length }, make);

export function showDigit({ find, backend, hand, picker, say }) {
  const view = backend.follow([find("digit-row"), find("digit")], say);
  const refresh = () => view.show({ cells: picker.rowOf(hand.latent), column: picker.column });
  picker.addEventListener("picked", refresh);
  picker.addEventListener("turned", refresh);
  hand.addEventListener("moving", refresh);
}

export function showGrid({ find, settings, backend, hand, picker, say }) {
  const view = new LiveView(backend.sheet, onCanvas(find("digit-grid")), say);
  const strangers = () => listOf(ROWS * ROWS, () => hand.random());
  let others = strangers();
  // Unconditional weights cannot be asked for a digit, so there each cell has its own latent.
  const rowAt = settings.classNames.length
    ? (_, row) => picker.rowOf(row ? others[row] : hand.latent)
    : (_, row) => others.slice(ROWS * row, ROWS * (row + 1)).flatMap((z) => picker.rowOf(z));
  const refresh = () => view.show({ rows: listOf(ROWS, rowAt) });

  for (let row = 1; row < ROWS; row++) {
    const onclick = () => hand.become(others[row]);
    find("rows").append(element("button", { ariaLabel: `Take row ${row + 1}`, onclick }));
  }
  find("others").onclick = () => {
    others = strangers();
    refresh();
  };
  picker.addEventListener("turned", refresh);
  hand.addEventListener("settled", refresh);
}

export function showNumber({ find, settings, backend, hand, say }) {
  const [input, canvas] = [find("text"), find("number")];
  const view = new LiveView(backend.number, onCanvas(canvas), say);
  const refresh = () => view.show({ latent: hand.latent, text: input.value });
  input.maxLength = settings.maxCharacters;
  input.oninput = () => {
    const kept = input.value.replace(/[^0-9 ]/g, "");
    if (kept !== input.value) input.value = kept;
    refresh();
  };
  hand.addEventListener("settled", refresh);

  find("save-number").onclick = async () => {
    const [width, height] = [SAVED_SCALE * canvas.width, SAVED_SCALE * canvas.height];
    const large = element("canvas", { width, height });
    large.getContext("2d").drawImage(canvas, 0, 0, width, height);
    download("number.png", await asPng(large));
  };
}

export function showMorph({ find, settings: { classNames }, backend, hand, say }) {
  const image = find("morph");
  const display = (animation) => {
    const before = image.src;
    image.onload = () => URL.revokeObjectURL(before);
    image.src = URL.createObjectURL(animation);
    find("save-morph").onclick = () => download("morph.gif", animation);
  };
  const view = new LiveView(backend.morph, display, say);
  const refresh = () =>
    view.show({ latent: hand.latent, first: +find("first").value, last: +find("last").value });

  for (const [end, share] of Object.entries({ first: 0.3, last: 0.8 })) {
    find(end).append(...classNames.map((name, digit) => new Option(name, digit)));
    Object.assign(find(end), { value: Math.floor(share * classNames.length), onchange: refresh });
  }
  hand.addEventListener("settled", refresh);
}
