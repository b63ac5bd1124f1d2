// Turns a sketch's shapes into a class map: one class id for each pixel, never a blend.

import { resize } from "../canvas.js";
import { asPixel } from "../pixels.js";
import { runsOf } from "./runs.js";
import { isGround } from "./shapes.js";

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
