// Painting pixel by pixel. A pixel is covered or not, so edges are never blended.

// Calls `fillRow(y, from, to)` for each row of each disc along the stroke.
export function sweep({ radius, points }, fillRow) {
  const reaches = Array.from({ length: 2 * radius + 1 }, (_, row) =>
    Math.floor(Math.sqrt((radius + 0.5) ** 2 - (row - radius) ** 2)),
  );
  points.forEach(([x1, y1], index) => {
    const [x0, y0] = points[Math.max(index - 1, 0)];
    const dabs = Math.max(1, Math.ceil(Math.hypot(x1 - x0, y1 - y0) / Math.max(1, radius / 3)));
    for (let dab = 1; dab <= dabs; dab++) {
      const x = Math.round(x0 + ((x1 - x0) * dab) / dabs);
      const y = Math.round(y0 + ((y1 - y0) * dab) / dabs);
      reaches.forEach((reach, row) => fillRow(y + row - radius, x - reach, x + reach + 1));
    }
  });
}

// A "#rrggbb" colour as one element of a Uint32Array that lies over an ImageData.
export function asPixel(colour) {
  const rgb = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  return new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];
}
