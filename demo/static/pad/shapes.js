// Geometry. A box is [left, top, width, height], and a point is [x, y], all in whole pixels.
// A shape has a part, either a box or a stroke, and perhaps the strokes that were erased from it.

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function boxAround(points) {
  const span = (axis) => {
    const values = points.map((point) => point[axis]);
    const low = values.reduce((a, b) => Math.min(a, b));
    return [low, values.reduce((a, b) => Math.max(a, b)) - low + 1];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  return [left, top, width, height];
}

export const grown = ([x, y, width, height], by) => [
  x - by,
  y - by,
  width + 2 * by,
  height + 2 * by,
];

export const boundsOf = ({ box, stroke }) => box ?? grown(boxAround(stroke.points), stroke.radius);

export function boundsOfAll(shapes) {
  const corners = ([x, y, width, height]) => [
    [x, y],
    [x + width - 1, y + height - 1],
  ];
  return boxAround(shapes.map(boundsOf).flatMap(corners));
}

export function overlap([x0, y0, w0, h0], [x1, y1, w1, h1]) {
  return x0 < x1 + w1 && x1 < x0 + w0 && y0 < y1 + h1 && y1 < y0 + h0;
}

export function encloses([x0, y0, w0, h0], [x1, y1, w1, h1]) {
  return x0 <= x1 && y0 <= y1 && x1 + w1 <= x0 + w0 && y1 + h1 <= y0 + h0;
}

// The shape, moved and stretched as it would be if the one box became the other.
export function refitted(shape, from, to) {
  const along = (axis, value) =>
    Math.round(to[axis] + ((value - from[axis]) * to[axis + 2]) / from[axis + 2]);
  const point = ([x, y]) => [along(0, x), along(1, y)];
  const stroke = ({ radius, points }) => ({ radius, points: points.map(point) });
  const box = ([x, y, width, height]) => {
    const [[left, top], [right, bottom]] = [point([x, y]), point([x + width, y + height])];
    return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
  };
  return {
    part: shape.part,
    ...(shape.box ? { box: box(shape.box) } : { stroke: stroke(shape.stroke) }),
    ...(shape.erased && { erased: shape.erased.map(stroke) }),
  };
}

export const moved = (shape, [dx, dy]) => refitted(shape, [0, 0, 1, 1], [dx, dy, 1, 1]);

// Wall and sky lie behind the other parts.
export const isGround = ({ part }) => part === "wall" || part === "sky";

// The shape with its sill, lintel and shutters: the other parts that lie close around it.
export function withTrimmings(shape, shapes) {
  if (isGround(shape)) return [shape];
  const [near, within] = [6, 20].map((margin) => grown(boundsOf(shape), margin));
  const isTrimming = (other) =>
    other.part !== shape.part &&
    !isGround(other) &&
    overlap(near, boundsOf(other)) &&
    encloses(within, boundsOf(other));
  return shapes.filter((other) => other === shape || isTrimming(other));
}
