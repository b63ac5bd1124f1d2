// The browser's end of the WebSocket in `routes/frames.py`.

import { PATIENCE_MS, Refusal } from "../failures.js";

export class Frames {
  #socket;

  constructor(url) {
    this.url = url;
  }

  // Gives a picture's file. Ask for one at a time.
  async ask({ fields, body }) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.#socket = Object.assign(new WebSocket(this.url), { binaryType: "arraybuffer" });
      await this.#next("onopen");
    }
    const line = new TextEncoder().encode(`${JSON.stringify(fields)}\n`);
    const question = new Uint8Array(line.length + body.length);
    question.set(line);
    question.set(body, line.length);
    this.#socket.send(question);
    const { data } = await this.#next("onmessage");
    if (typeof data === "string") throw new Refusal(data);
    return new Blob([data]);
  }

  async #next(handler) {
    const socket = this.#socket;
    const { promise, resolve, reject } = Promise.withResolvers();
    socket[handler] = resolve;
    socket.onclose = () => {
      socket.close(); // or a late answer would be taken for the next one
      reject(new Error("no answer came"));
    };
    const timer = setTimeout(socket.onclose, PATIENCE_MS);
    return promise.finally(() => clearTimeout(timer));
  }
}
