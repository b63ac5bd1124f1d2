// The live loop: one request in flight, and after it only the newest input.

import { beforeRetrying, untilItWorks } from "../failures.js";

// Keeps showing the picture that `request` gives for the last input passed to `show`. It gives
// nothing if that picture is there already. It sends "failed" when a picture is lost on its way.
export class LiveView extends EventTarget {
  #newest;
  #asked;
  #running = false;
  #displayed;
  #complaint = "";

  constructor(request, display, say) {
    super();
    Object.assign(this, { request, display, say });
  }

  async show(input) {
    this.#newest = input;
    if (this.#running) return;
    this.#running = true;
    while (this.#asked !== this.#newest) {
      try {
        const picture = await untilItWorks(() => this.#ask(), this.#complain);
        if (!picture) continue;
        await this.#displayed; // so that pictures keep their order
        // Not awaited: the next picture is being made while this one is decoded.
        this.#displayed = this.#display(picture);
      } catch (refusal) {
        this.#complain(`This could not be drawn: ${refusal.message}.`);
      }
    }
    this.#running = false;
  }

  askAgain() {
    this.show({ ...this.#newest });
  }

  #ask() {
    this.#asked = this.#newest;
    return this.request(this.#asked);
  }

  async #display(picture) {
    try {
      await this.display(picture);
      if (this.#complaint) this.say((this.#complaint = ""));
    } catch {
      this.#complain("The picture came damaged. Trying again…");
      beforeRetrying().then(() => this.askAgain());
    }
  }

  #complain = (text) => {
    this.say((this.#complaint = text));
    this.dispatchEvent(new Event("failed"));
  };
}
