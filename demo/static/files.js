// Files coming in and going out, and saying so when that fails.

import { capitalised, element } from "./dom.js";
import { Refusal } from "./failures.js";

const NOTICE_MS = 8000;

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Each button is named after its file.
export function offerDownloads(find, guarded, makers) {
  for (const [name, make] of Object.entries(makers)) {
    find(name).onclick = guarded(async () => download(name, await make()));
  }
}

export const asPng = (canvas) => new Promise((done) => canvas.toBlob(done));

export function pickFile(accept, use) {
  const input = element("input", { type: "file", accept, onchange: () => use(input.files[0]) });
  input.click();
}

// Takes files that are dropped anywhere on the workbench, or pasted while it shows.
export function receiveFiles(bench, use) {
  const take = (event, [file]) => {
    if (!file || !bench.checkVisibility()) return;
    event.preventDefault();
    use(file);
  };
  bench.addEventListener("dragover", (event) => event.preventDefault());
  bench.addEventListener("drop", (event) => take(event, event.dataTransfer.files));
  document.addEventListener("paste", (event) => take(event, event.clipboardData.files));
}

export function checkSize(file, maxBytes) {
  if (file.size > maxBytes) throw new Refusal(`a file may hold at most ${maxBytes / 2 ** 20} MB`);
}

// Returns a wrapper for actions, which shows for a while why one failed.
export function reportingTo(notice) {
  let timer;
  return (action) =>
    async (...values) => {
      try {
        await action(...values);
      } catch (error) {
        const refused = error instanceof Refusal;
        notice.textContent = refused ? `${capitalised(error.message)}.` : "That failed. Try again.";
        clearTimeout(timer);
        timer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
      }
    };
}
