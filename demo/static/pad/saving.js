// Sketches, label maps and photos coming and going: as files, and in the browser's storage.

import { element } from "../dom.js";
import { asPng, checkSize, offerDownloads, pickFile, receiveFiles } from "../files.js";
import { keepInBrowser } from "../storage.js";
import { fromText, toText } from "./format.js";
import { painterOn } from "./raster.js";

const STORAGE_KEY = "gan-studio.sketch";

export function keepSketch(bench) {
  const read = (text) => fromText(text, bench.settings);
  return keepInBrowser(bench, STORAGE_KEY, { toText, fromText: read });
}

export function connectFiles({ find, settings, backend, history, pad, wish, guarded }) {
  const open = guarded(async (file) => {
    checkSize(file, settings.limits.fileBytes);
    const isLabelMap = backend.trace && !file.name.toLowerCase().endsWith(".json");
    const opened = isLabelMap ? await backend.trace(file) : fromText(await file.text(), settings);
    history.commit({ ...history.kept, ...opened });
  });
  if (backend.trace) find("open").title = find("open").title.replace("sketch", "$& or a label map");
  find("open").onclick = () => pickFile(backend.trace ? "image/*,.json" : ".json", open);
  receiveFiles(find("bench"), open);

  offerDownloads(find, guarded, {
    "facade.png": () => backend.photo(wish()),
    "facade-labels.png": () =>
      asPng(painterOn(element("canvas"), settings.parts, "labelColour")(pad.classMap)),
    "facade-sketch.json": () => new Blob([toText(history.kept)], { type: "application/json" }),
  });
}
