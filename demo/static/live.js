// The live loop: one request in flight, and after it only the newest input.

import { resize } from "./dom.js";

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

// Keeps showing the picture that `request` gives for the last input passed to `show`.
export class LiveView {
  #newest;
  #running = false;

  constructor(request, display, notice) {
    Object.assign(this, { request, display, notice });
  }

  async show(input) {
    this.#newest = input;
    if (this.#running) return;
    this.#running = true;
    let asked;
    const attempt = async () => this.display(await this.request((asked = this.#newest)));
    while (asked !== this.#newest) {
      try {
        await untilItWorks(attempt, this.notice);
        this.notice.textContent = "";
      } catch (refusal) {
        this.notice.textContent = `This could not be drawn: ${refusal.message}.`;
      }
    }
    this.#running = false;
  }
}

// A `display` that paints on a canvas, which takes the picture's size.
export function onCanvas(canvas) {
  return async (picture) => {
    const bitmap = await createImageBitmap(picture);
    resize(canvas, bitmap);
    canvas.getContext("2d", { alpha: false }).drawImage(bitmap, 0, 0);
    bitmap.close();
  };
}
