// The page's end of the WebSocket in `routes/frames.py`. It asks for one frame at a time.

import { Refusal } from "./live.js";

export class Frames {
  #socket;
  #turn = Promise.resolve();

  constructor(url, patience) {
    Object.assign(this, { url, patience });
  }

  // Gives a picture as a data URL.
  ask(fields, bytes = []) {
    const line = new TextEncoder().encode(`${JSON.stringify(fields)}\n`);
    const question = new Uint8Array(line.length + bytes.length);
    question.set(line);
    question.set(bytes, line.length);
    const answer = this.#turn.then(() => this.#exchange(question));
    this.#turn = Promise.allSettled([answer]);
    return answer;
  }

  async #exchange(question) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      this.#socket = new WebSocket(this.url);
      await this.#next("onopen");
    }
    this.#socket.send(question);
    const { data } = await this.#next("onmessage");
    if (!data.startsWith("data:")) throw new Refusal(data);
    return data;
  }

  async #next(handler) {
    const socket = this.#socket;
    const { promise, resolve, reject } = Promise.withResolvers();
    socket[handler] = resolve;
    socket.onclose = () => {
      socket.close(); // or a late answer would be taken for the next one
      reject(new Error("no answer came"));
    };
    const timer = setTimeout(socket.onclose, this.patience);
    return promise.finally(() => clearTimeout(timer));
  }
}
