// Asks the server for a drag's frames and paints them, on canvases that the page has handed over.
// During a drag the page's own thread takes input and layout first, and would keep them waiting.

import { FOLLOWERS } from "../live/followers.js";
import { Frames } from "./frames.js";
import { QUESTIONS } from "./questions.js";

onmessage = ({ data: { name, url, canvases, scale } }) => {
  const frames = new Frames(url);
  const frame = async (wish) => frames.ask(await QUESTIONS[name](wish));
  const view = FOLLOWERS[name]({ canvases, scale, frame, say: (text) => postMessage(text) });
  onmessage = ({ data }) => view.show(data.wish);
};
