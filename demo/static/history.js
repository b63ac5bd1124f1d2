// A value with undo and redo. Values are never changed in place, so history is a list of them.

import { listenForKeys } from "./keys.js";

const MAX_STEPS = 200;

export class History extends EventTarget {
  #past = [];
  #future = [];

  constructor(value) {
    super();
    this.kept = value; // as of the last step
    this.shown = value; // the same, or what a drag would make of it
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  // Calls the function now, and whenever the value that is "shown" or "kept" changes.
  watch(which, update) {
    this.addEventListener(which, update);
    update();
  }

  // Starts from another value, with no step to undo.
  restore(value) {
    this.#keep(value);
  }

  preview(value) {
    this.shown = value;
    this.dispatchEvent(new Event("shown"));
  }

  commit(value = this.shown) {
    if (value === this.kept) return this.#keep(value);
    this.#past = [...this.#past, this.kept].slice(-MAX_STEPS);
    this.#future = [];
    this.#keep(value);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.kept);
    this.#keep(from.pop());
  }

  #keep(value) {
    this.kept = value;
    if (value !== this.shown) this.preview(value);
    this.dispatchEvent(new Event("kept"));
  }
}

export function connectUndo({ find, history }) {
  const [undo, redo] = [() => history.undo(), () => history.redo()];
  find("undo").onclick = undo;
  find("redo").onclick = redo;
  listenForKeys(document, find("pad"), { "Mod+z": undo, "Mod+Shift+z": redo, "Mod+y": redo });
  history.watch("kept", () => {
    find("undo").disabled = !history.canUndo;
    find("redo").disabled = !history.canRedo;
  });
}
