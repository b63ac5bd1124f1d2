// The facade workbench: a pad, its photo, and the controls for both.
//
// `backend.photo({ ids, width, height, look, seed, wall, trim, windows })` gives a PNG, and
// `backend.follow(canvases, say)` a view that shows such wishes live (see `live/followers.js`).
// `surprise`, `trace` and `styleOf` are optional, and their controls go if they are missing.

import { furnish, sayingIn } from "./dom.js";
import { reportingTo } from "./files.js";
import { History, connectUndo } from "./history.js";
import { connectExamples } from "./pad/examples.js";
import { Pad } from "./pad/pad.js";
import { connectFiles, keepSketch } from "./pad/saving.js";
import { connectStyles, styleWish } from "./pad/styles.js";
import { connectToolbar } from "./pad/toolbar.js";

export async function mount(place, settings, backend) {
  const find = await furnish(place, "facades", backend);
  const [firstExample] = Object.values(settings.examples);
  const history = new History({ ...firstExample, style: settings.presets[0].style });
  const pad = new Pad(find("pad"), history, settings);
  const wish = () => ({ ...pad.classMap, ...styleWish(history.shown.style, settings) });
  const bench = { find, settings, backend, history, pad, wish };
  bench.guarded = reportingTo(find("pad-notice"));

  await keepSketch(bench);
  connectUndo(bench);
  connectToolbar(bench);
  connectExamples(bench);
  connectStyles(bench);
  connectFiles(bench);

  const photo = backend.follow([find("photo")], sayingIn(find("photo-notice")));
  history.watch("shown", () => photo.show(wish()));
  history.watch("kept", () => {
    find("bench").style.setProperty("--aspect", history.kept.width / history.kept.height);
  });
}
