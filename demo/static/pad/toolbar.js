// The controls that act on the pad: tools, parts, the selection and the canvas.

import { capitalised, check, choice, element } from "../dom.js";
import { listenForKeys } from "../keys.js";
import { Refusal } from "../failures.js";
import { clear, duplicate, reframe, remove } from "./edits.js";

export function connectToolbar(bench) {
  const { find, pad, guarded } = bench;
  const actions = {
    duplicate: () => pad.editSelection(duplicate),
    delete: () => pad.editSelection(remove),
    clear: () => pad.edit(clear),
  };
  for (const [name, action] of Object.entries(actions)) find(name).onclick = action;
  const enable = () =>
    (find("duplicate").disabled = find("delete").disabled = !pad.selection.length);
  pad.addEventListener("selected", enable);
  enable();
  pad.addEventListener(
    "full",
    guarded(() => Promise.reject(new Refusal("the sketch has no room for that"))),
  );

  listenForKeys(document, pad.canvas, {
    ...connectTools(bench),
    "Mod+d": actions.duplicate,
    delete: actions.delete,
    backspace: actions.delete,
    escape: () => pad.select([]),
  });
  connectCanvases(bench);
}

// Returns the keys that choose the tools.
function connectTools({ find, settings, pad }) {
  const tools = [...find("tools").querySelectorAll("input")];
  const drawsParts = () => pad.tool === "rectangle" || pad.tool === "brush";
  function use(tool, part = pad.part) {
    Object.assign(pad, { tool, part });
    check(find("tools"), tool);
    check(find("parts"), part);
    find("bench").dataset.tool = tool;
    const { hint } = tools.find((radio) => radio.checked).dataset;
    const aboutPart = drawsParts() ? ` ${settings.parts[part].hint}.` : "";
    find("hint").textContent = hint + aboutPart;
  }

  for (const [name, { colour }] of Object.entries(settings.parts)) {
    const swatch = element("i", { className: "swatch", style: `background: ${colour}` });
    const option = choice("part", name, swatch, capitalised(name));
    // Whoever picks a part, even the one already picked, means to draw it.
    option.firstChild.onclick = () => use(drawsParts() ? pad.tool : "rectangle", name);
    find("parts").append(option);
  }
  find("tools").onchange = ({ target }) => use(target.value);
  find("radius").oninput = ({ target }) => (pad.radius = target.valueAsNumber);
  find("radius").value = pad.radius;
  use(pad.tool);
  return Object.fromEntries(tools.map((radio) => [radio.ariaKeyShortcuts, () => use(radio.value)]));
}

function connectCanvases({ find, settings, history, pad }) {
  for (const [name, size] of Object.entries(settings.canvases)) {
    const scale = 18 / Math.max(...size);
    const style = `width: ${size[0] * scale}px; height: ${size[1] * scale}px`;
    const option = choice("canvas", size, element("i", { style }), element("span", {}, name));
    option.title = `${name} canvas`;
    option.onchange = () => pad.edit(reframe, size);
    find("canvases").append(option);
  }
  history.watch("kept", () => check(find("canvases"), [history.kept.width, history.kept.height]));
}
