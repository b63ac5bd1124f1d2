// The live loop: one request in flight, and after it only the newest input.

import { element, resize } from "./dom.js";

const RETRY_MS = 1000;

// Bad input. Its message is for the user, and asking again would not help.
export class Refusal extends Error {}

export async function untilItWorks(attempt, notice) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      notice.textContent = "No answer came from the studio. Trying again…";
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

// Keeps showing the picture that `request` gives for the last input passed to `show`. It gives
// nothing if that picture is there already.
export class LiveView {
  #newest;
  #asked;
  #running = false;
  #displayed;

  constructor(request, display, notice) {
    Object.assign(this, { request, display, notice });
  }

  async show(input) {
    this.#newest = input;
    if (this.#running) return;
    this.#running = true;
    while (this.#asked !== this.#newest) {
      try {
        const picture = await untilItWorks(() => this.#ask(), this.notice);
        if (!picture) continue;
        await this.#displayed; // so that pictures keep their order
        // Not awaited: the next picture is being made while this one is decoded.
        this.#displayed = this.#display(picture);
      } catch (refusal) {
        this.notice.textContent = `This could not be drawn: ${refusal.message}.`;
      }
    }
    this.#running = false;
  }

  #ask() {
    this.#asked = this.#newest;
    return this.request(this.#asked);
  }

  async #display(picture) {
    try {
      await this.display(picture);
      if (this.notice.textContent) this.notice.textContent = "";
    } catch {
      this.notice.textContent = "The picture came damaged. Trying again…";
      setTimeout(() => this.show({ ...this.#newest }), RETRY_MS);
    }
  }
}

// A `display` that paints a data URL, a Blob or an ImageData in a box of a canvas. With no box, the
// canvas takes the picture's size.
export function onCanvas(canvas) {
  return async (picture, box) => {
    // A bitmap can be freed at once. Chrome would keep an <img>'s pixels long after it was drawn.
    const source = typeof picture === "string" ? await loaded(picture) : picture;
    const bitmap = await createImageBitmap(source);
    if (!box) resize(canvas, bitmap);
    const [left, top] = box ?? [0, 0];
    canvas.getContext("2d", { alpha: false }).drawImage(bitmap, left, top);
    bitmap.close();
  };
}

function loaded(src) {
  return new Promise((resolve, onerror) => {
    element("img", { src, onload: ({ target }) => resolve(target), onerror });
  });
}
