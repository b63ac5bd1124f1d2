// Turns a sketch's shapes into a class map: one class id for each pixel, never a blend.

import { resize } from "../dom.js";
import { asPixel, sweep } from "../pixels.js";
import { boundsOf, clamp, isGround } from "./shapes.js";

// Sky and wall are laid first, so a wall never buries a window. Only later sky covers one.
export function rasterise({ width, height, shapes }, parts) {
  const ground = new Uint8Array(width * height).fill(parts.sky.id);
  const lay = (layer, shape) => {
    const { id } = parts[shape.part];
    for (const [start, end] of runsOf(shape, width, height)) layer.fill(id, start, end);
  };
  for (const shape of shapes.filter(isGround)) lay(ground, shape);
  const ids = ground.slice();
  for (const shape of shapes) {
    if (!isGround(shape)) lay(ids, shape);
    if (shape.part !== "sky") continue;
    for (const [start, end] of runsOf(shape, width, height)) {
      ids.set(ground.subarray(start, end), start);
    }
  }
  return { ids, width, height };
}

// The shape that shows at a point, if any does.
export function shapeAt({ width, height, shapes }, [x, y]) {
  const index = y * width + x;
  const covers = ([start, end]) => start <= index && index < end;
  const there = shapes.filter((shape) => runsOf(shape, width, height).some(covers));
  const aboveSky = there.slice(there.findLastIndex(({ part }) => part === "sky") + 1);
  return aboveSky.findLast((shape) => !isGround(shape)) ?? there.at(-1);
}

export function areaOf(shape, { width, height }) {
  return runsOf(shape, width, height).reduce((sum, [start, end]) => sum + end - start, 0);
}

// Returns a function that paints class maps on the canvas, in one of the colours that parts have.
export function painterOn(canvas, parts, palette = "colour") {
  const pixelOf = new Uint32Array(256);
  for (const part of Object.values(parts)) pixelOf[part.id] = asPixel(part[palette]);
  const context = canvas.getContext("2d", { alpha: false });
  let picture;
  return ({ ids, width, height }) => {
    if (picture?.width !== width || picture.height !== height)
      picture = new ImageData(width, height);
    const pixels = new Uint32Array(picture.data.buffer);
    for (let index = 0; index < ids.length; index++) pixels[index] = pixelOf[ids[index]];
    resize(canvas, picture);
    context.putImageData(picture, 0, 0);
    return canvas;
  };
}

// A shape never changes, so a drag has to trace only the shapes that it makes.
const traced = new WeakMap();

// The shape's pixels, as [start, end) ranges of indices into the class map.
function runsOf(shape, width, height) {
  const known = traced.get(shape);
  if (known?.width === width && known.height === height) return known.runs;
  const runs = trace(shape, width, height);
  traced.set(shape, { width, height, runs });
  return runs;
}

function trace(shape, width, height) {
  const [x, y, across, down] = boundsOf(shape);
  const [left, right] = [x, x + across].map((value) => clamp(value, 0, width));
  const [top, bottom] = [y, y + down].map((value) => clamp(value, 0, height));
  const rows = Array.from({ length: bottom - top }, () =>
    new Uint8Array(right - left).fill(shape.box ? 1 : 0),
  );
  const setTo = (value) => (row, from, to) =>
    rows[row - top]?.fill(value, Math.max(from - left, 0), Math.max(to - left, 0));
  if (shape.stroke) sweep(shape.stroke, setTo(1));
  for (const stroke of shape.erased ?? []) sweep(stroke, setTo(0));

  const runs = [];
  rows.forEach((row, index) => {
    const offset = (top + index) * width + left;
    for (let start = row.indexOf(1), end; start >= 0; start = row.indexOf(1, end)) {
      end = row.indexOf(0, start);
      if (end < 0) end = row.length;
      runs.push([offset + start, offset + end]);
    }
  });
  return runs;
}
