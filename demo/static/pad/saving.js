// Sketches, label maps and photos coming and going: as files, and in the browser's storage.

import { element } from "../dom.js";
import { asPng, checkSize, download, pickFile, receiveFiles } from "../files.js";
import { Refusal } from "../live.js";
import { fromText, toText } from "./format.js";
import { paint } from "./raster.js";

const STORAGE_KEY = "gan-studio.sketch";

export async function keepInBrowser({ settings, history, guarded }) {
  await guarded(() => {
    const text = localStorage.getItem(STORAGE_KEY);
    if (text) history.restore({ ...history.kept, ...fromText(text, settings) });
  })();
  const save = () => {
    try {
      localStorage.setItem(STORAGE_KEY, toText(history.kept));
    } catch {
      throw new Refusal("this browser cannot keep the drawing, so download the sketch");
    }
  };
  history.addEventListener("kept", guarded(save));
}

export function connectFiles({ find, settings, backend, history, pad, wish, guarded }) {
  const open = guarded(async (file) => {
    checkSize(file, settings.limits.fileBytes);
    const isLabelMap = backend.trace && !file.name.toLowerCase().endsWith(".json");
    const opened = isLabelMap ? await backend.trace(file) : fromText(await file.text(), settings);
    history.commit({ ...history.kept, ...opened });
  });
  find("open").onclick = () => pickFile(backend.trace ? "image/*,.json" : ".json", open);
  receiveFiles(find("bench"), open);

  const files = {
    "facade.png": () => backend.photo(wish(), "png"),
    "facade-labels.png": () =>
      asPng(paint(element("canvas"), pad.classMap, settings.parts, "labelColour")),
    "facade-sketch.json": () => new Blob([toText(history.kept)], { type: "application/json" }),
  };
  for (const [name, make] of Object.entries(files)) {
    find(name).onclick = guarded(async () => download(name, await make()));
  }
}
