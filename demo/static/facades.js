// The Facades tab: joins the pad to the live loop. Gradio's controls call the exported functions.

import { LiveView, fetchPicture } from "./live.js";
import { Pad } from "./pad.js";

let pad, photo, drawing;
let seed = 0;

export function mount(element, settings) {
  const canvas = (name) => element.querySelector(`[data-testid="${name}"]`);
  photo = new LiveView(canvas("photo"), (input) => render(input, "jpeg"));
  pad = new Pad(canvas("pad"), settings, (classMap) => {
    drawing = classMap;
    photo.show({ ...drawing, seed });
  });
  document.addEventListener("keydown", onKey);
}

async function render({ ids, ...query }, format) {
  const packed = new Blob([ids]).stream().pipeThrough(new CompressionStream("deflate"));
  const body = await new Response(packed).arrayBuffer();
  return fetchPicture(`facade.${format}`, query, { method: "POST", body });
}

function onKey(event) {
  const key = event.key?.toLowerCase();
  const padIsShown = pad.canvas.offsetParent !== null;
  if (!padIsShown || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) pad.redo();
  else pad.undo();
}

export const choose = (tool, part) => Object.assign(pad, { tool, part });
export const open = (sketch) => pad.open(sketch);
export const undo = () => pad.undo();
export const redo = () => pad.redo();

export function restyle() {
  seed += 1;
  photo.show({ ...drawing, seed });
}

export async function download() {
  try {
    const href = URL.createObjectURL(await render({ ...drawing, seed }, "png"));
    Object.assign(document.createElement("a"), { href, download: "facade.png" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch {
    photo.trouble.textContent = "The photo could not be downloaded. Try again.";
  }
}
