// Buildings to start from. They take the place of the drawing, and leave the style as it is.

import { element } from "../dom.js";
import { painterOn, rasterise } from "./raster.js";

export function connectExamples({ find, settings, backend, history, guarded }) {
  const open = (drawing) => history.commit({ ...history.kept, ...drawing });

  for (const [name, drawing] of Object.entries(settings.examples)) {
    const picture = painterOn(
      element("canvas"),
      settings.parts,
    )(rasterise(drawing, settings.parts));
    const properties = { className: "tile", title: name, onclick: () => open(drawing) };
    find("examples").append(element("button", properties, picture, element("span", {}, name)));
  }

  find("surprise").onclick = guarded(async () => {
    const { width, height } = history.kept;
    open(await backend.surprise({ width, height, seed: Math.floor(Math.random() * 2 ** 32) }));
  });
}
