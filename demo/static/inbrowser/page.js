// Opens the workbenches with no server behind them: a worker runs the exported graphs.

import { capitalised, element } from "../dom.js";
import { backendOf } from "./backends.js";
import { Engine } from "./engine.js";

const loading = document.querySelector("#loading");

// Servers compress files and then give no true length, so the sizes come with the addresses.
function fetchAll(files) {
  const bar = loading.querySelector("progress");
  bar.max = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const transform = (chunk, onward) => {
    bar.value += chunk.length;
    onward.enqueue(chunk);
  };
  const download = async ({ url }) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const counted = response.body.pipeThrough(new TransformStream({ transform }));
    return new Response(counted).arrayBuffer();
  };
  return Promise.all(files.map(download));
}

function addTabs(names) {
  const places = names.map(() => element("section", { role: "tabpanel" }));
  const show = (chosen) =>
    tabs.forEach((tab, index) => {
      tab.ariaSelected = index === chosen;
      places[index].hidden = index !== chosen;
    });
  const tabs = names.map((name, index) =>
    element("button", { role: "tab", onclick: () => show(index) }, capitalised(name)),
  );
  document.querySelector("nav").append(...tabs);
  document.querySelector("main").append(...places);
  show(0);
  return places;
}

async function open() {
  const { runtime, workbenches } = await (await fetch("studio.json")).json();
  const [binary, ...graphs] = await fetchAll([runtime.binary, ...workbenches.map((w) => w.graph)]);
  const engine = new Engine();
  await engine.start(new URL(runtime.script, location).href, binary, graphs);
  const places = addTabs(workbenches.map(({ name }) => name));
  loading.hidden = true;
  for (const [index, { name, settings }] of workbenches.entries()) {
    const { mount } = await import(`../${name}.js`);
    const draw = (inputs) => engine.draw(index, inputs);
    await mount(places[index], settings, backendOf(name, settings, draw));
  }
}

open().catch((error) => {
  loading.hidden = false;
  loading.querySelector("p").textContent =
    `The studio could not start (${error.message}). Check your connection, and reload the page.`;
});
