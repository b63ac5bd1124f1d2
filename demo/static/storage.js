// Keeps a history's value in the browser, where it outlasts a reload and the server.

import { Refusal } from "./failures.js";

export async function keepInBrowser({ history, guarded }, key, { toText, fromText }) {
  await guarded(async () => {
    const text = localStorage.getItem(key);
    if (text) history.restore({ ...history.kept, ...(await fromText(text)) });
  })();
  const save = () => {
    try {
      localStorage.setItem(key, toText(history.kept));
    } catch {
      throw new Refusal("this browser cannot keep the drawing, so download it");
    }
  };
  history.addEventListener("kept", guarded(save));
}
