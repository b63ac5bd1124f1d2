// Opens a workbench on the Python routes. Only this and `frames.js` know of a server.

import { element } from "./dom.js";
import { asPng } from "./files.js";
import { Frames } from "./frames.js";
import { Refusal, untilItWorks } from "./live.js";

const PATIENCE_MS = 10000;
const UPLOAD_PATIENCE_MS = 120000;

async function call(route, { query = {}, patience = PATIENCE_MS, ...options } = {}) {
  const url = new URL(`../${route}?${new URLSearchParams(query)}`, import.meta.url);
  const method = options.body ? "POST" : "GET";
  const response = await fetch(url, { ...options, method, signal: AbortSignal.timeout(patience) });
  if (response.status === 422) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(`${route} answered ${response.status}`);
  return response;
}

const json = async (response) => (await response).json();
const blob = async (response) => (await response).blob();
const upload = (route, body) => call(route, { body, patience: UPLOAD_PATIENCE_MS });

function pictureOf(route) {
  const headers = { "Content-Type": "application/json" };
  return (wish) => blob(call(route, { headers, body: JSON.stringify(wish) }));
}

// Pairs of bytes: a class id, and how many pixels in a row have it.
function runLengths(ids) {
  const pairs = [];
  for (let start = 0, end = 0; start < ids.length; start = end) {
    while (ids[end] === ids[start] && end - start < 255) end++;
    pairs.push(ids[start], end - start);
  }
  return new Uint8Array(pairs);
}

const framesOf = (name) => new Frames(new URL(`../${name}/frames`, import.meta.url), PATIENCE_MS);
const [facadeFrames, digitFrames] = [framesOf("facades"), framesOf("digits")];

const BACKENDS = {
  facades: {
    photo: ({ ids, ...fields }, format) =>
      format === "jpeg"
        ? facadeFrames.ask(fields, runLengths(ids))
        : blob(call("facades/photo.png", { query: fields, body: runLengths(ids) })),
    surprise: (query) => json(call("facades/surprise", { query })),
    trace: (file) => json(upload("facades/trace", file)),
    styleOf: (file) => json(upload("facades/style", file)),
  },
  pictures: {
    photo: async ({ canvas, ...query }, format) =>
      blob(call(`pictures/photo.${format}`, { query, body: await asPng(canvas) })),
    fit: (file) => blob(upload("pictures/fit.png", file)),
  },
  digits: {
    sheet: (wish) => digitFrames.ask(wish),
    number: pictureOf("digits/number.png"),
    morph: pictureOf("digits/morph.gif"),
  },
};

export async function open(name, place) {
  if (place.dataset.workbench) return; // a host may run its script again
  place.dataset.workbench = name;
  const notice = place.appendChild(element("p", { role: "status", textContent: "Opening…" }));
  // The settings come first, since a browser never tries a failed import again.
  const settings = await untilItWorks(() => json(call(`${name}/settings.json`)), notice);
  const { mount } = await import(`./${name}.js`);
  await mount(place, settings, BACKENDS[name]);
}
