// For each workbench, the view that follows a drag. None touches the page, so a worker can run it.
//
// `frame(wish)` gives a picture that `onCanvas` takes, and `say(text)` tells the user of a failure.

import { onCanvas } from "../canvas.js";
import { followFacade } from "./facade.js";
import { LiveView } from "./view.js";

// The row of all the digits lies under the picker, and the large digit is cut from it.
function followDigits({ canvases: [row, digit], frame, say }) {
  const [paintRow, large] = [onCanvas(row), digit.getContext("2d")];
  const request = async ({ cells, column }) => ({ sheet: await frame({ rows: [cells] }), column });
  async function display({ sheet, column }) {
    await paintRow(sheet);
    large.drawImage(row, -digit.width * column, 0);
  }
  return new LiveView(request, display, say);
}

function followPicture({ canvases: [photo], frame, say }) {
  return new LiveView(frame, onCanvas(photo), say);
}

export const FOLLOWERS = { facades: followFacade, pictures: followPicture, digits: followDigits };
