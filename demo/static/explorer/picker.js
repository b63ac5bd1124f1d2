// Which digit is wanted. Weights trained on other pictures have other classes, or none, and more
// than ten are shown a page at a time. It sends "picked", and "turned" for another page.

import { check, choice, element } from "../dom.js";

const PAGE = 10;
const FIRST_COLUMN = 3;

export class Picker extends EventTarget {
  #digits = [0]; // unconditional weights ignore it
  column = 0;

  constructor(find, { classNames }) {
    super();
    if (!classNames.length) return;
    const turnTo = (start) => {
      const names = classNames.slice(start, start + PAGE);
      this.#digits = names.map((_, column) => start + column);
      this.column = Math.min(FIRST_COLUMN, names.length - 1);
      const option = (name, column) => choice("digit", column, element("span", {}, name));
      find("picker").replaceChildren(...names.map(option));
      find("bench").style.setProperty("--columns", names.length);
      check(find("picker"), this.column);
      this.dispatchEvent(new Event("turned"));
    };
    for (let start = 0; start < classNames.length; start += PAGE) {
      find("pages").append(new Option(`From ${classNames[start]}`, start));
    }
    find("pages").hidden = classNames.length <= PAGE;
    find("pages").onchange = ({ target }) => turnTo(+target.value);
    find("picker").onchange = ({ target }) => {
      this.column = +target.value;
      this.dispatchEvent(new Event("picked"));
    };
    turnTo(0);
  }

  // The cells that show each digit of this page in one handwriting.
  rowOf(latent) {
    return this.#digits.map((digit) => ({ latent, digit }));
  }
}
