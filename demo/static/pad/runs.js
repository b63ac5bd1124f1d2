// The pixels that a shape covers, as runs: [start, end) ranges of indices into the class map.

import { sweep } from "../pixels.js";
import { boundsOf, clamp } from "./shapes.js";

// Shapes and strokes never change, so a drag has to trace only those that it makes.
function once(trace) {
  const traced = new WeakMap();
  return (thing, width, height) => {
    const known = traced.get(thing);
    if (known?.width === width && known.height === height) return known.runs;
    const runs = trace(thing, width, height);
    traced.set(thing, { width, height, runs });
    return runs;
  };
}

export const runsOf = once((shape, width, height) => {
  if (shape.stroke && !shape.erased) return runsOfStroke(shape.stroke, width, height);
  const mask = new Mask(boundsOf(shape), width, height, shape.box ? 1 : 0);
  if (shape.stroke) mask.fillRuns(runsOfStroke(shape.stroke, width, height), 1);
  for (const stroke of shape.erased ?? []) mask.fillRuns(runsOfStroke(stroke, width, height), 0);
  return mask.runs();
});

// A stroke that is being drawn is the last one and a little more. Only that little is swept.
let lastStroke;

const runsOfStroke = once((stroke, width, height) => {
  const { radius, points } = stroke;
  const mask = new Mask(boundsOf({ stroke }), width, height, 0);
  const grows = lastStroke && isBeginningOf(stroke, lastStroke);
  if (grows) mask.fillRuns(runsOfStroke(lastStroke, width, height), 1);
  const rest = points.slice(grows ? lastStroke.points.length - 1 : 0);
  sweep({ radius, points: rest }, (y, from, to) => mask.fillRow(y, from, to, 1));
  lastStroke = stroke;
  return mask.runs();
});

const isBeginningOf = (stroke, { radius, points }) =>
  radius === stroke.radius &&
  points.length < stroke.points.length &&
  points.every((point, index) => point === stroke.points[index]);

// A one or a zero for each pixel of a box that lies on the canvas.
class Mask {
  constructor([x, y, across, down], width, height, value) {
    const [left, right] = [x, x + across].map((side) => clamp(side, 0, width));
    const [top, bottom] = [y, y + down].map((side) => clamp(side, 0, height));
    const pixels = new Uint8Array((right - left) * (bottom - top)).fill(value);
    const row = (_, index) => pixels.subarray(index * (right - left), (index + 1) * (right - left));
    Object.assign(this, { left, top, width, rows: Array.from({ length: bottom - top }, row) });
  }

  fillRow(y, from, to, value) {
    const { left, top, rows } = this;
    rows[y - top]?.fill(value, Math.max(from - left, 0), Math.max(to - left, 0));
  }

  fillRuns(runs, value) {
    for (const [start, end] of runs) {
      const y = Math.floor(start / this.width);
      this.fillRow(y, start - y * this.width, end - y * this.width, value);
    }
  }

  runs() {
    const runs = [];
    this.rows.forEach((row, index) => {
      const offset = (this.top + index) * this.width + this.left;
      for (let start = row.indexOf(1), end; start >= 0; start = row.indexOf(1, end)) {
        end = row.indexOf(0, start);
        if (end < 0) end = row.length;
        runs.push([offset + start, offset + end]);
      }
    });
    return runs;
  }
}
