// Changes to a sketch. Each leaves the old one as it was, and returns { sketch, selection }.

import { areaOf } from "./raster.js";
import { boundsOf, boundsOfAll, clamp, isGround, moved, overlap, refitted } from "./shapes.js";

const GAP = 6; // the least room between repeats

export function add(sketch, shapes) {
  return { sketch: { ...sketch, shapes: [...sketch.shapes, ...shapes] }, selection: shapes };
}

export function remove(sketch, selection) {
  const gone = new Set(selection);
  const shapes = sketch.shapes.filter((shape) => !gone.has(shape));
  return { sketch: { ...sketch, shapes }, selection: [] };
}

// Moves and stretches the selection so that it fills the box.
export function refit(sketch, selection, box) {
  const bounds = boundsOfAll(selection);
  if (box.every((value, index) => value === bounds[index])) return { sketch, selection };
  const changed = new Map(selection.map((shape) => [shape, refitted(shape, bounds, box)]));
  const shapes = sketch.shapes.map((shape) => changed.get(shape) ?? shape);
  return { sketch: { ...sketch, shapes }, selection: [...changed.values()] };
}

// Some of the selection always stays on the canvas, where it can be reached.
export function move(sketch, selection, [dx, dy]) {
  const [x, y, width, height] = boundsOfAll(selection);
  const left = clamp(x + dx, 1 - width, sketch.width - 1);
  const top = clamp(y + dy, 1 - height, sketch.height - 1);
  return refit(sketch, selection, [left, top, width, height]);
}

// Moves the edges that `grip` names: "n", "se" and so on.
export function stretch(sketch, selection, grip, [dx, dy]) {
  const [x, y, width, height] = boundsOfAll(selection);
  const span = (start, size, shift, [first, last]) => {
    if (grip.includes(last)) return [start, Math.max(size + shift, 1)];
    const inward = grip.includes(first) ? Math.min(shift, size - 1) : 0;
    return [start + inward, size - inward];
  };
  const [[left, across], [top, down]] = [span(x, width, dx, "we"), span(y, height, dy, "ns")];
  return refit(sketch, selection, [left, top, across, down]);
}

// The copy goes to the right, or else below, or else a little aside.
export function duplicate(sketch, selection) {
  const [x, y, width, height] = boundsOfAll(selection);
  let offset = [-GAP, -GAP];
  if (y + 2 * height + GAP <= sketch.height) offset = [0, height + GAP];
  if (x + 2 * width + GAP <= sketch.width) offset = [width + GAP, 0];
  return add(
    sketch,
    selection.map((shape) => moved(shape, offset)),
  );
}

// Evenly spaced rows and columns of the selection, of which the last lies at the offset.
export function repeat(sketch, selection, offset) {
  const [, , width, height] = boundsOfAll(selection);
  const [columns, rows] = [width, height].map((size, axis) => {
    const pitch = size + Math.max(GAP, Math.min(width, height) / 2);
    const steps = Math.floor(Math.abs(offset[axis]) / pitch);
    const place = (_, step) => step && Math.round((offset[axis] * step) / steps);
    return Array.from({ length: steps + 1 }, place);
  });
  const places = rows.flatMap((dy) => columns.map((dx) => [dx, dy])).slice(1);
  const copies = places.flatMap((place) => selection.map((shape) => moved(shape, place)));
  return copies.length ? { ...add(sketch, copies), selection: [] } : { sketch, selection };
}

// Each shape keeps its own holes, so that they move with it. Wall and sky are left alone.
export function erase(sketch, stroke) {
  const reach = boundsOf({ stroke });
  const shapes = sketch.shapes.flatMap((shape) => {
    if (isGround(shape) || !overlap(reach, boundsOf(shape))) return [shape];
    const cut = { ...shape, erased: [...(shape.erased ?? []), stroke] };
    if (areaOf(cut, sketch) === areaOf(shape, sketch)) return [shape];
    return areaOf(cut, sketch) ? [cut] : [];
  });
  const untouched = sketch.shapes.every((shape, index) => shape === shapes[index]);
  return { sketch: untouched ? sketch : { ...sketch, shapes }, selection: [] };
}

// The building stays centred and on the ground. What ran from edge to edge still does.
export function reframe(sketch, [width, height]) {
  const [dx, dy] = [Math.trunc((width - sketch.width) / 2), height - sketch.height];
  const shapes = sketch.shapes.map((shape) => {
    const bounds = boundsOf(shape);
    const span = (start, size, before, after, shift) =>
      start <= 0 && start + size >= before ? [start, size + after - before] : [start + shift, size];
    const [left, across] = span(bounds[0], bounds[2], sketch.width, width, dx);
    const [top, down] = span(bounds[1], bounds[3], sketch.height, height, dy);
    return refitted(shape, bounds, [left, top, across, down]);
  });
  return { sketch: { ...sketch, width, height, shapes }, selection: [] };
}

export function clear(sketch) {
  const wall = { part: "wall", box: [0, 0, sketch.width, sketch.height] };
  return { sketch: { ...sketch, shapes: [wall] }, selection: [] };
}
