// What each workbench wishes to see, as Python takes it: fields, and a body of bytes.

import { pngOf } from "../canvas.js";

export const QUESTIONS = {
  facades: ({ ids, ...fields }) => ({ fields, body: runLengths(ids) }),
  pictures: async ({ picture, ...fields }) => ({
    fields,
    body: new Uint8Array(await (await pngOf(picture)).arrayBuffer()),
  }),
  digits: (fields) => ({ fields, body: [] }),
};

// Pairs of bytes: a class id, and how many pixels in a row have it.
function runLengths(ids) {
  const pairs = [];
  for (let start = 0, end = 0; start < ids.length; start = end) {
    while (ids[end] === ids[start] && end - start < 255) end++;
    pairs.push(ids[start], end - start);
  }
  return new Uint8Array(pairs);
}
