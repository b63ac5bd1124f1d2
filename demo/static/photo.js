// The live photo of a facade. An edit changes little beyond its neighbourhood, so only that is
// painted at first, in about half the time. The whole photo follows when the hand rests.

import { LiveView, onCanvas } from "./live.js";

const REACH = 16; // px of the class map, around what has changed
const GRID = 8; // so that a box fits the blocks of a JPEG
const LARGEST_SHARE = 0.8; // of the photo. A larger box would save nothing.
const REST_MS = 200;

export function connectPhoto({ find, settings, backend, history, wish }) {
  const paint = onCanvas(find("photo"));
  let painted, resting;

  async function request(wanted) {
    const changed = changedPixels(painted, wanted);
    if (changed?.length === 0) return; // as when a brush goes over its own stroke
    clearTimeout(resting);
    const box = changed && boxToPaint(changed, wanted)?.map((side) => side * settings.scale);
    painted = undefined; // so that a whole photo follows a failure
    const picture = await backend.photo(box ? { ...wanted, box } : wanted, "jpeg");
    painted = wanted;
    if (box) resting = setTimeout(repaint, REST_MS);
    return { picture, box };
  }

  function repaint() {
    painted = undefined;
    view.show(wish());
  }

  async function display({ picture, box }) {
    try {
      await paint(picture, box);
    } catch (damage) {
      painted = undefined;
      throw damage;
    }
  }

  const view = new LiveView(request, display, find("photo-notice"));
  history.watch("shown", () => view.show(wish()));
}

// [left, top, right, bottom] around the pixels that differ, or [], if nothing else differs.
function changedPixels(before, { ids, ...rest }) {
  if (!before || Object.keys(rest).some((key) => rest[key] !== before[key])) return;
  return aroundDifferences(before.ids, ids, rest.width, rest.height);
}

function boxToPaint([left, top, right, bottom], { width, height }) {
  const from = (side) => Math.max(0, Math.floor((side - REACH) / GRID) * GRID);
  const to = (side, end) => Math.min(end, Math.ceil((side + REACH) / GRID) * GRID);
  const box = [from(left), from(top), to(right, width), to(bottom, height)];
  if ((box[2] - box[0]) * (box[3] - box[1]) <= LARGEST_SHARE * width * height) return box;
}

function aroundDifferences(one, other, width, height) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (one[index] === other[index]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return right ? [left, top, right, bottom] : [];
}
