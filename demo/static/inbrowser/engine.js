// The page's side of the worker: each message gets one answer, in the order they were sent.

export class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = [];

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()(data);
    this.#worker.onerror = () => this.#waiting.shift()?.({ error: "its worker failed" });
  }

  start(script, binary, graphs) {
    return this.#ask("start", [script, binary, graphs], [binary, ...graphs]);
  }

  draw(graph, inputs) {
    return this.#ask("draw", [graph, inputs]);
  }

  async #ask(job, values, handedOver = []) {
    this.#worker.postMessage({ job, values }, handedOver);
    const { result, error } = await new Promise((answer) => this.#waiting.push(answer));
    if (error) throw new Error(error);
    return result;
  }
}
