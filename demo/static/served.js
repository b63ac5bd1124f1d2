// Opens a workbench on the Python routes. Only this and `served/` know of a server.

import { element, sayingIn } from "./dom.js";
import { PATIENCE_MS, Refusal, untilItWorks } from "./failures.js";
import { QUESTIONS } from "./served/questions.js";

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

const photoFrom = (name) => async (wish) => {
  const { fields, body } = await QUESTIONS[name](wish);
  return blob(call(`${name}/photo.png`, { query: fields, body }));
};

const followInWorker = (name, scale) => (elements, say) => {
  const worker = new Worker(new URL("served/worker.js", import.meta.url), { type: "module" });
  const canvases = elements.map((canvas) => canvas.transferControlToOffscreen());
  const url = new URL(`../${name}/frames`, import.meta.url).href;
  worker.postMessage({ name, url, canvases, scale }, canvases);
  worker.onmessage = ({ data }) => say(data);
  worker.onerror = () => say("The live picture could not start. Reload the page.");
  return { show: (wish) => worker.postMessage({ wish }) };
};

const BACKENDS = {
  facades: {
    photo: photoFrom("facades"),
    surprise: (query) => json(call("facades/surprise", { query })),
    trace: (file) => json(upload("facades/trace", file)),
    styleOf: (file) => json(upload("facades/style", file)),
  },
  pictures: {
    photo: photoFrom("pictures"),
    fit: (file) => blob(upload("pictures/fit.png", file)),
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
  const say = sayingIn(place.appendChild(element("p", { role: "status" })));
  say("Opening…");
  // The settings come first, since a browser never tries a failed import again.
  const settings = await untilItWorks(() => json(call(`${name}/settings.json`)), say);
  const { mount } = await import(`./${name}.js`);
  await mount(place, settings, { ...BACKENDS[name], follow: followInWorker(name, settings.scale) });
}
