// The drawing surface. It turns pointer and keys into steps in a history of sketches, shows the
// sketch and its selection, and keeps `classMap` up to date. It knows no server.

import { element } from "../dom.js";
import { followDrags } from "../drags.js";
import { listenForKeys } from "../keys.js";
import { add, move, stretch } from "./edits.js";
import { fits } from "./format.js";
import { painterOn, rasterise } from "./raster.js";
import { boundsOfAll, isGround } from "./shapes.js";
import { TOOLS } from "./tools.js";

const GRIPS = ["n", "e", "s", "w", "nw", "ne", "se", "sw"];
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const LONG_STEP = 8;

export class Pad extends EventTarget {
  tool = "rectangle";
  part = "window";
  radius = 6;
  selection = [];
  classMap;
  #paint;

  constructor(canvas, history, { parts, limits }) {
    super();
    Object.assign(this, { canvas, history, parts, limits });
    this.#paint = painterOn(canvas, parts);
    const grips = GRIPS.map((grip) => element("i", { className: grip }));
    this.outline = element("div", { className: "outline", hidden: true }, ...grips);
    this.marquee = element("div", { className: "marquee", hidden: true });
    this.nib = element("div", { className: "nib" });
    canvas.after(this.outline, this.marquee, this.nib);

    canvas.parentElement.addEventListener("pointermove", (event) => this.#placeNib(event));
    followDrags(canvas, (point, event) => this.#press(point, event));
    listenForKeys(canvas, canvas, this.#keys());
    history.watch("shown", () => this.#draw());
    history.watch("kept", () => {
      const chosen = new Set(this.selection);
      this.select(history.kept.shapes.filter((shape) => chosen.has(shape)));
    });
  }

  // Does one of the functions in edits.js, as a step that can be undone.
  edit(change, ...values) {
    this.#preview(change(this.history.kept, ...values));
    this.history.commit();
  }

  editSelection(change, ...values) {
    if (this.selection.length) this.edit(change, this.selection, ...values);
  }

  select(selection) {
    this.selection = selection;
    this.#frame(this.outline, selection.length && boundsOfAll(selection));
    this.dispatchEvent(new Event("selected"));
  }

  #press(point, event) {
    const { history, selection, part, radius } = this;
    const sketch = history.kept;
    const grip = GRIPS.find((name) => event.target.classList.contains(name));
    const adding = event.shiftKey;
    const follow = TOOLS[this.tool]({ sketch, selection, part, radius, point, grip, adding });
    return {
      // An undo in the middle of a drag ends it.
      move: (path) => history.kept === sketch && this.#preview(follow(path)),
      end: (keep) => {
        this.#frame(this.marquee, null);
        history.commit(keep ? history.shown : history.kept);
      },
    };
  }

  #preview({ sketch, selection = [], marquee }) {
    if (!fits(sketch.shapes, this.limits)) return this.dispatchEvent(new Event("full"));
    if (sketch !== this.history.shown) this.history.preview(sketch);
    if (sketch === this.history.kept) this.select(selection);
    else this.selection = selection;
    this.#frame(this.marquee, marquee);
  }

  #draw() {
    const sketch = this.history.shown;
    this.classMap = rasterise(sketch, this.parts);
    this.#paint(this.classMap);
    this.#frame(this.outline, null); // until the step is kept: moving it costs a drag dearly
  }

  #frame(overlay, box) {
    overlay.toggleAttribute("hidden", !box);
    if (!box) return;
    const { width, height } = this.history.shown;
    ["left", "top", "width", "height"].forEach((side, index) => {
      overlay.style[side] = `${(100 * box[index]) / (index % 2 ? height : width)}%`;
    });
  }

  #placeNib(event) {
    if (this.tool !== "brush" && this.tool !== "eraser") return;
    Object.assign(this.nib.style, {
      width: `${(100 * (2 * this.radius + 1)) / this.canvas.width}%`,
      transform: `translate(${event.offsetX}px, ${event.offsetY}px)`,
    });
  }

  #keys() {
    const keys = {
      enter: () => this.#addInMiddle(),
      ",": () => this.#selectNext(-1),
      ".": () => this.#selectNext(1),
      "Mod+a": () => this.select(this.history.kept.shapes.filter((shape) => !isGround(shape))),
    };
    for (const [arrow, step] of Object.entries(ARROWS)) {
      keys[arrow] = () => this.editSelection(move, step);
      keys[`Shift+${arrow}`] = () =>
        this.editSelection(
          move,
          step.map((d) => d * LONG_STEP),
        );
      keys[`Alt+${arrow}`] = () => this.editSelection(stretch, "se", step);
    }
    return keys;
  }

  #addInMiddle() {
    const { width, height } = this.history.kept;
    this.edit(add, [{ part: this.part, box: [(width >> 1) - 10, (height >> 1) - 16, 20, 32] }]);
  }

  #selectNext(step) {
    const { shapes } = this.history.kept;
    const from = this.selection.length ? shapes.indexOf(this.selection[0]) : Math.min(-step, 0);
    if (shapes.length) this.select([shapes.at((from + step) % shapes.length)]);
  }
}
