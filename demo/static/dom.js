// Small helpers for building the workbenches' markup.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const beside = (file) => new URL(file, import.meta.url);

function stylesheet(file) {
  return new Promise((onload) => {
    document.head.append(element("link", { rel: "stylesheet", href: beside(file), onload }));
  });
}

const sharedStyles = stylesheet("bench.css"); // once, and before any workbench's own

// Puts a workbench's markup into its place. Returns a function that finds its parts by name.
export async function furnish(place, name, backend) {
  const loading = [fetch(beside(`${name}.html`)), stylesheet(`${name}.css`), sharedStyles];
  const [markup] = await Promise.all(loading);
  place.innerHTML = await markup.text();
  for (const control of place.querySelectorAll("[data-needs]")) {
    control.hidden = !backend[control.dataset.needs];
  }
  const named = [...place.querySelectorAll("[data-is], [data-testid]")];
  const parts = new Map(named.map((part) => [part.dataset.is ?? part.dataset.testid, part]));
  return (name) => parts.get(name);
}

// A radio button that looks like its contents.
export function choice(name, value, ...contents) {
  const radio = element("input", { type: "radio", name, value });
  return element("label", { className: "choice" }, radio, ...contents);
}

export function check(group, value) {
  for (const radio of group.querySelectorAll("input")) radio.checked = radio.value === `${value}`;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const sayingIn = (notice) => (text) => (notice.textContent = text);
