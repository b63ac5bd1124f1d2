// The workbench for a Pix2Pix that was trained on ordinary pictures: a colour brush, and uploads.
//
// `backend.photo({ picture, seed })` gives a PNG, and `backend.follow(canvases, say)` a view that
// shows such wishes live. The optional `backend.fit(file)` gives an upload at the generator's size.

import { onCanvas, resize } from "./canvas.js";
import { element, furnish, sayingIn } from "./dom.js";
import { followDrags } from "./drags.js";
import { asPng, checkSize, offerDownloads, pickFile, receiveFiles, reportingTo } from "./files.js";
import { History, connectUndo } from "./history.js";
import { asPixel, sweep } from "./pixels.js";
import { keepInBrowser } from "./storage.js";

const STORAGE_KEY = "gan-studio.picture.v1";
const PAPER = "#ffffff";

export async function mount(place, settings, backend) {
  const find = await furnish(place, "pictures", backend);
  const canvas = find("pad");
  const history = new History({ picture: blank(settings.side), seed: 0 });
  const bench = { find, settings, backend, history, guarded: reportingTo(find("pad-notice")) };

  await keepInBrowser(bench, STORAGE_KEY, {
    toText: () => canvas.toDataURL(),
    fromText: async (text) => ({ picture: await pixelsOf(await (await fetch(text)).blob()) }),
  });
  connectUndo(bench);
  connectBrush(bench);
  connectFiles(bench);
  find("clear").onclick = () => history.commit({ ...history.kept, picture: blank(settings.side) });
  find("vary").onclick = () => history.commit({ ...history.kept, seed: history.kept.seed + 1 });

  const photo = backend.follow([find("photo")], sayingIn(find("photo-notice")));
  history.watch("shown", () => {
    const { picture } = history.shown;
    find("bench").style.setProperty("--aspect", picture.width / picture.height);
    resize(canvas, picture);
    canvas.getContext("2d").putImageData(picture, 0, 0);
    photo.show(history.shown);
  });
}

function connectBrush({ find, history }) {
  followDrags(find("pad"), () => {
    const before = history.kept;
    const erasing = find("tools").querySelector(":checked").value === "eraser";
    const [colour, radius] = [erasing ? PAPER : find("colour").value, find("radius").valueAsNumber];
    return {
      move: (points) =>
        history.preview({
          ...before,
          picture: stroked(before.picture, { radius, points }, colour),
        }),
      end: (keep) => history.commit(keep ? history.shown : history.kept),
    };
  });
}

function connectFiles({ find, settings, backend, history, guarded }) {
  const open = guarded(async (file) => {
    checkSize(file, settings.fileBytes);
    const picture = await pixelsOf(await backend.fit(file));
    history.commit({ ...history.kept, picture });
  });
  find("open").onclick = () => pickFile("image/*", open);
  if (backend.fit) receiveFiles(find("bench"), open);
  offerDownloads(find, guarded, {
    "photo.png": () => backend.photo(history.kept),
    "drawing.png": () => asPng(find("pad")),
  });
}

function blank(side) {
  const picture = new ImageData(side, side);
  new Uint32Array(picture.data.buffer).fill(asPixel(PAPER));
  return picture;
}

function stroked({ data, width }, stroke, colour) {
  const picture = new ImageData(data.slice(), width);
  const [pixels, pixel] = [new Uint32Array(picture.data.buffer), asPixel(colour)];
  sweep(stroke, (y, from, to) => {
    const row = pixels.subarray(y * width, (y + 1) * width);
    if (y >= 0) row.fill(pixel, Math.max(from, 0), Math.max(to, 0));
  });
  return picture;
}

async function pixelsOf(file) {
  const canvas = element("canvas");
  await onCanvas(canvas)(file);
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
}
