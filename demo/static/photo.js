// The live photo of a facade. An edit changes little beyond its neighbourhood, so only that is
// painted at first, in about half the time. The whole photo follows when the hand rests.

import { LiveView, onCanvas } from "./live.js";

const REACH = 24; // px of the class map, around what has changed
const GRID = 8; // so that a box fits the blocks of a JPEG
const LARGEST_SHARE = 0.8; // of the photo. A larger box would save nothing.
const REST_MS = 200;

export function connectPhoto({ find, settings, backend, history, wish }) {
  const paint = onCanvas(find("photo"));
  let painted, resting;

  async function request(wanted) {
    clearTimeout(resting);
    const box = changedBox(painted, wanted)?.map((side) => side * settings.scale);
    const picture = await backend.photo(box ? { ...wanted, box } : wanted, "jpeg");
    painted = wanted;
    if (box) resting = setTimeout(refresh, REST_MS); // nothing has changed by then: no box
    return { picture, box };
  }

  const display = ({ picture, box }) => paint(picture, box);
  const view = new LiveView(request, display, find("photo-notice"));
  const refresh = () => view.show(wish());
  history.watch("shown", refresh);
}

// [left, top, right, bottom] around the pixels that differ, if nothing else does and they are few.
function changedBox(before, { ids, ...rest }) {
  if (!before || Object.keys(rest).some((key) => rest[key] !== before[key])) return;
  const { width, height } = rest;
  const [left, top, right, bottom] = aroundDifferences(before.ids, ids, width, height);
  if (!right) return;
  const from = (side) => Math.max(0, Math.floor((side - REACH) / GRID) * GRID);
  const to = (side, end) => Math.min(end, Math.ceil((side + REACH) / GRID) * GRID);
  const box = [from(left), from(top), to(right, width), to(bottom, height)];
  if ((box[2] - box[0]) * (box[3] - box[1]) <= LARGEST_SHARE * ids.length) return box;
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
  return [left, top, right, bottom];
}
