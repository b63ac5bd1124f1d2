// Turns a sketch's shapes into a class map: one class id for each pixel, never a blend.

const BRUSH_RADIUS = 6;
const NOTHING = 0;

// Sky and wall lie on one layer and all other parts on a second, so a wall never buries a window.
export function rasterise({ width, height, shapes }, parts) {
  const ground = new Uint8Array(width * height).fill(parts.sky);
  const details = new Uint8Array(width * height);
  for (const { tool, part, points } of shapes) {
    const erasing = tool === "eraser";
    const isGround = !erasing && (part === parts.sky || part === parts.wall);
    const detail = erasing || isGround ? NOTHING : part;
    const paintRow = (y, left, right) => {
      if (y < 0 || y >= height || right < 0 || left >= width) return;
      const span = [y * width + Math.max(left, 0), y * width + Math.min(right + 1, width)];
      if (isGround) ground.fill(part, ...span);
      if (!isGround || part === parts.sky) details.fill(detail, ...span);
    };
    (tool === "rectangle" ? rectangle : stroke)(points, paintRow);
  }
  return details.map((part, index) => part || ground[index]);
}

function rectangle([[x0, y0], [x1, y1]], paintRow) {
  for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
    paintRow(y, Math.min(x0, x1), Math.max(x0, x1));
  }
}

function stroke(points, paintRow) {
  points.forEach(([x1, y1], index) => {
    const [x0, y0] = points[Math.max(index - 1, 0)];
    const dabs = Math.max(1, Math.ceil(Math.hypot(x1 - x0, y1 - y0) / 2));
    for (let dab = 1; dab <= dabs; dab++) {
      const share = dab / dabs;
      disc(Math.round(x0 + share * (x1 - x0)), Math.round(y0 + share * (y1 - y0)), paintRow);
    }
  });
}

function disc(x, y, paintRow) {
  for (let down = -BRUSH_RADIUS; down <= BRUSH_RADIUS; down++) {
    const reach = Math.floor(Math.sqrt((BRUSH_RADIUS + 0.5) ** 2 - down ** 2));
    paintRow(y + down, x - reach, x + reach);
  }
}
