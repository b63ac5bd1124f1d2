// A sketch as text, for a file or for the browser's storage. docs/sketches.md describes it.

import { Refusal } from "../failures.js";

const FORMAT = "gan-studio-sketch";
const VERSION = 1;
const MAX_COORDINATE = 10000;
const MAX_RADIUS = 32;
const MAX_STROKE_LENGTH = 1e6; // px, of all strokes together

export const toText = (sketch) => JSON.stringify({ format: FORMAT, version: VERSION, ...sketch });

export function fromText(text, { parts, limits }) {
  const file = parsed(text);
  if (file?.format !== FORMAT) throw new Refusal("this is not a GAN Studio sketch");
  if (file.version > VERSION) throw new Refusal("this sketch needs a newer GAN Studio");
  const { version, width, height, shapes, style } = file;
  const isSide = (side) => isWhole(side, limits.shortSide, limits.shortSide * limits.aspect);
  const isPart = (shape) => Object.hasOwn(parts, shape?.part);
  const checks = {
    version: () => version === VERSION,
    size: () => isSide(width) && isSide(height) && Math.min(width, height) === limits.shortSide,
    shapes: () => isList(shapes, (shape) => isPart(shape) && isShape(shape)),
    style: () => style === undefined || isStyle(style),
  };
  for (const [field, holds] of Object.entries(checks)) {
    if (!holds()) throw new Refusal(`this sketch is damaged: its ${field} cannot be read`);
  }
  if (!fits(shapes, limits)) throw new Refusal("this sketch has too many shapes or strokes");
  return { width, height, shapes, ...(style && { style }) };
}

// Whether the pad can draw these shapes in good time, and would read them back.
export function fits(shapes, limits) {
  const strokes = shapes.flatMap(({ stroke, erased = [] }) =>
    stroke ? [stroke, ...erased] : erased,
  );
  let length = 0;
  for (const { points } of strokes) {
    points.forEach(([x, y], index) => {
      const [x0, y0] = points[Math.max(index - 1, 0)];
      length += 1 + Math.abs(x - x0) + Math.abs(y - y0);
    });
  }
  return shapes.length <= limits.shapes && length <= MAX_STROKE_LENGTH && shapes.every(isShape);
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const isWhole = (value, low, high) => Number.isInteger(value) && low <= value && value <= high;
const isNatural = (value) => isWhole(value, 0, Number.MAX_SAFE_INTEGER);
const isList = (value, isItem) => Array.isArray(value) && value.every(isItem);
const isCoordinate = (value) => isWhole(value, -MAX_COORDINATE, MAX_COORDINATE);
const isPoint = (point) => isList(point, isCoordinate) && point.length === 2;
const isBox = (box) => isList(box, isCoordinate) && box.length === 4 && box[2] > 0 && box[3] > 0;
const isColour = (colour) => typeof colour === "string" && /^#[0-9a-f]{6}$/i.test(colour);

function isStroke(stroke) {
  const { radius, points } = stroke ?? {};
  return isWhole(radius, 0, MAX_RADIUS) && isList(points, isPoint) && points.length > 0;
}

function isShape({ box, stroke, erased = [] }) {
  const isDrawn = box === undefined ? isStroke(stroke) : isBox(box) && stroke === undefined;
  return isDrawn && isList(erased, isStroke);
}

function isStyle(style) {
  const { colours, looks, seed } = style ?? {};
  const isPainted = ["wall", "trim", "windows"].every((region) => isColour(colours?.[region]));
  return isPainted && isList(looks, isNatural) && looks.length > 0 && isNatural(seed);
}
