// Opens a workbench on the Python routes. This is the only script that knows of a server.

import { element } from "./dom.js";
import { Refusal, untilItWorks } from "./live.js";

const TIMEOUT_MS = 30000;

async function call(route, query = {}, options = {}) {
  const url = new URL(`../${route}?${new URLSearchParams(query)}`, import.meta.url);
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 422) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(`${route} answered ${response.status}`);
  return response;
}

const json = async (response) => (await response).json();
const blob = async (response) => (await response).blob();
const upload = (route, body, query) => call(route, query, { method: "POST", body });

function pictureOf(route) {
  const headers = { "Content-Type": "application/json" };
  return (wish) => blob(call(route, {}, { method: "POST", headers, body: JSON.stringify(wish) }));
}

function compressed(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new CompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

const BACKENDS = {
  facades: {
    photo: async ({ ids, ...query }, format) =>
      blob(upload(`facades/photo.${format}`, await compressed(ids), query)),
    surprise: (canvas) => json(call("facades/surprise", canvas)),
    trace: (file) => json(upload("facades/trace", file)),
    styleOf: (file) => json(upload("facades/style", file)),
  },
  digits: {
    sheet: pictureOf("digits/sheet.png"),
    number: pictureOf("digits/number.png"),
    morph: pictureOf("digits/morph.gif"),
  },
};

export async function open(name, place) {
  if (place.dataset.workbench) return; // a host may run its script again
  place.dataset.workbench = name;
  const notice = place.appendChild(element("p", { role: "status", textContent: "Opening…" }));
  const [{ mount }, settings] = await Promise.all([
    import(`./${name}.js`),
    untilItWorks(() => json(call(`${name}/settings.json`)), notice),
  ]);
  await mount(place, settings, BACKENDS[name]);
}
