// The views of a handwriting. The cheap ones follow a drag, and the others wait for its end.

import { check, choice, element } from "../dom.js";
import { asPng, download } from "../files.js";
import { LiveView, onCanvas } from "../live.js";

const DIGITS = [...Array(10).keys()];
const SIDE = 28;
const FIRST_DIGIT = 3;
const FIRST_MORPH = { first: 3, last: 8 };
const SAVED_SCALE = 4;

const rowOf = (latent) => DIGITS.map((digit) => ({ latent, digit }));

// The row of all ten digits is the picker, and the large digit is cut from it.
export function showDigit({ find, backend, hand }) {
  const paintRow = onCanvas(find("digit-row"));
  const cutOut = () => {
    const left = SIDE * find("picker").querySelector(":checked").value;
    find("digit").getContext("2d").drawImage(find("digit-row"), -left, 0);
  };
  const display = (picture) => paintRow(picture).then(cutOut);
  const view = new LiveView(backend.sheet, display, find("notice"));

  find("picker").append(...DIGITS.map((digit) => choice("digit", digit, `${digit}`)));
  check(find("picker"), FIRST_DIGIT);
  find("picker").onchange = cutOut;
  hand.addEventListener("moving", () => view.show({ cells: rowOf(hand.latent) }));
}

export function showGrid({ find, settings, backend, hand }) {
  const view = new LiveView(backend.sheet, onCanvas(find("digit-grid")), find("notice"));
  // Unconditional weights cannot be asked for a digit, so there each cell has its own latent.
  const strangeRow = () =>
    settings.conditional ? rowOf(hand.random()) : DIGITS.map((digit) => ({ latent: hand.random(), digit }));
  let others;
  const meetOthers = () => (others = DIGITS.map(strangeRow));
  const refresh = () => {
    const rows = settings.conditional ? others.with(0, rowOf(hand.latent)) : others;
    view.show({ cells: rows.flat() });
  };

  for (const row of DIGITS.slice(1)) {
    const onclick = () => hand.become(others[row][0].latent);
    find("rows").append(element("button", { ariaLabel: `Take the hand in row ${row + 1}`, onclick }));
  }
  meetOthers();
  find("others").onclick = () => (meetOthers(), refresh());
  hand.addEventListener("settled", refresh);
}

export function showNumber({ find, settings, backend, hand }) {
  const [input, canvas] = [find("text"), find("number")];
  const view = new LiveView(backend.number, onCanvas(canvas), find("notice"));
  const refresh = () => view.show({ latent: hand.latent, text: input.value });
  input.maxLength = settings.maxCharacters;
  input.oninput = () => {
    const kept = input.value.replace(/[^0-9 ]/g, "");
    if (kept !== input.value) input.value = kept;
    refresh();
  };
  hand.addEventListener("moving", refresh);

  find("save-number").onclick = async () => {
    const [width, height] = [SAVED_SCALE * canvas.width, SAVED_SCALE * canvas.height];
    const large = element("canvas", { width, height });
    large.getContext("2d").drawImage(canvas, 0, 0, width, height);
    download("number.png", await asPng(large));
  };
}

export function showMorph({ find, backend, hand }) {
  const image = find("morph");
  const display = (animation) => {
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(animation);
    find("save-morph").onclick = () => download("morph.gif", animation);
  };
  const view = new LiveView(backend.morph, display, find("notice"));
  const refresh = () =>
    view.show({ latent: hand.latent, first: +find("first").value, last: +find("last").value });

  for (const [end, digit] of Object.entries(FIRST_MORPH)) {
    find(end).append(...DIGITS.map((option) => new Option(option)));
    Object.assign(find(end), { value: digit, onchange: refresh });
  }
  hand.addEventListener("settled", refresh);
}
