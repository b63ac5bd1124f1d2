// The drawing surface. It knows no server: it calls `onChange` with each new class map.

import { rasterise } from "./raster.js";

export class Pad {
  #past = [];
  #future = [];
  #drag = null;

  constructor(canvas, { parts, colours, sketch, tool, part }, onChange) {
    Object.assign(this, { canvas, parts, sketch, tool, part, onChange });
    this.pixelOf = new Uint32Array(256);
    const bytes = new Uint8Array(this.pixelOf.buffer);
    for (const [id, colour] of Object.entries(colours)) {
      bytes.set([...colour.match(/\w\w/g).map((hex) => parseInt(hex, 16)), 255], 4 * id);
    }
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event, true));
    canvas.addEventListener("pointercancel", (event) => this.#release(event, false));
    this.#show();
  }

  // Sketches are never changed in place, so that history is a list of them.
  open(sketch) {
    this.#past.push(this.sketch);
    this.#future = [];
    this.#become(sketch);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.sketch);
    this.#become(from.pop());
  }

  #become(sketch) {
    this.sketch = sketch;
    this.#drag = null;
    this.#show();
  }

  #press(event) {
    if (event.button !== 0 || this.#drag) return;
    this.canvas.setPointerCapture(event.pointerId);
    const point = this.#pointOf(event);
    const shape = { tool: this.tool, part: this.part, points: [point, point] };
    this.#drag = { pointer: event.pointerId, shape };
    if (shape.tool !== "rectangle") this.#show();
  }

  #move(event) {
    if (event.pointerId !== this.#drag?.pointer) return;
    const { tool, points } = this.#drag.shape;
    const point = this.#pointOf(event);
    if (samePoint(point, points.at(-1))) return;
    points[tool === "rectangle" ? 1 : points.length] = point;
    this.#show();
  }

  #release(event, keep) {
    if (event.pointerId !== this.#drag?.pointer) return;
    const { tool, points } = this.#drag.shape;
    const mereClick = tool === "rectangle" && samePoint(...points);
    if (keep && !mereClick) this.open(this.#withDrag());
    else this.#become(this.sketch);
  }

  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) / width) * this.sketch.width),
      Math.floor(((clientY - top) / height) * this.sketch.height),
    ];
  }

  #withDrag() {
    if (!this.#drag) return this.sketch;
    return { ...this.sketch, shapes: [...this.sketch.shapes, this.#drag.shape] };
  }

  #show() {
    const { width, height } = this.sketch;
    const ids = rasterise(this.#withDrag(), this.parts);
    const picture = new ImageData(width, height);
    const pixels = new Uint32Array(picture.data.buffer);
    for (let index = 0; index < ids.length; index++) pixels[index] = this.pixelOf[ids[index]];
    Object.assign(this.canvas, { width, height });
    this.canvas.getContext("2d").putImageData(picture, 0, 0);
    this.onChange({ ids, width, height });
  }
}

function samePoint([x0, y0], [x1, y1]) {
  return x0 === x1 && y0 === y1;
}
