// The live photo of a facade. An edit changes little beyond its neighbourhood, so only that is
// painted at first, in about half the time. The whole photo follows when the hand rests.

import { onCanvas } from "../canvas.js";
import { LiveView } from "./view.js";

const REACH = 16; // px of the class map, around what has changed
const GRID = 8; // so that a box fits the blocks of a JPEG
const LARGEST_SHARE = 0.8; // of the photo. A larger box would save nothing.
const REST_MS = 200;

export function followFacade({ canvases: [photo], scale, frame, say }) {
  const paint = onCanvas(photo);
  let painted, resting;

  async function request(wanted) {
    const isEdit = painted && differOnlyInIds(painted, wanted);
    const changed = isEdit ? aroundDifferences(painted.ids, wanted) : undefined;
    if (isEdit && !changed) return; // as when a brush goes over its own stroke
    clearTimeout(resting);
    const box = changed && boxToPaint(changed, wanted)?.map((side) => side * scale);
    painted = wanted;
    const picture = await frame({ ...wanted, box });
    if (box) resting = setTimeout(repaint, REST_MS);
    return { picture, box };
  }

  const forget = () => (painted = undefined); // so that a whole photo comes next

  function repaint() {
    forget();
    view.askAgain();
  }

  const view = new LiveView(request, ({ picture, box }) => paint(picture, box), say);
  view.addEventListener("failed", forget);
  return view;
}

function differOnlyInIds(one, other) {
  return Object.keys(other).every((key) => key === "ids" || one[key] === other[key]);
}

function boxToPaint([left, top, right, bottom], { width, height }) {
  const from = (side) => Math.max(0, Math.floor((side - REACH) / GRID) * GRID);
  const to = (side, end) => Math.min(end, Math.ceil((side + REACH) / GRID) * GRID);
  const box = [from(left), from(top), to(right, width), to(bottom, height)];
  if ((box[2] - box[0]) * (box[3] - box[1]) <= LARGEST_SHARE * width * height) return box;
}

// [left, top, right, bottom] around the pixels that differ, if any do.
function aroundDifferences(before, { ids, width, height }) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (before[index] === ids[index]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right) return [left, top, right, bottom];
}
