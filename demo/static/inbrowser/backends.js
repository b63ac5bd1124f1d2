// What each workbench asks for, as the inputs of its graph: [type, values, shape].

import { pngOf } from "../canvas.js";
import { FOLLOWERS } from "../live/followers.js";

const whole = (number) => ["int64", BigInt64Array.of(BigInt(number)), [1]];
const bytesOf = (colours) => colours.join("").match(/\w\w/g).map((hex) => parseInt(hex, 16));

const INPUTS = {
  facades: ({ ids, width, height, look, seed, wall, trim, windows, box }, scale) => ({
    ids: ["uint8", ids, [height, width]],
    look: whole(look),
    seed: whole(seed),
    colours: ["uint8", bytesOf([wall, trim, windows]), [3, 3]],
    box: ["int32", Int32Array.from(box ?? [0, 0, scale * width, scale * height]), [4]],
  }),
  pictures: ({ picture: { data, width, height }, seed }) => ({
    picture: ["uint8", new Uint8Array(data.buffer), [height, width, 4]],
    seed: whole(seed),
  }),
  digits: ({ rows }) => {
    const [cells, shape] = [rows.flat(), [rows.length, rows[0].length]];
    const latents = cells.flatMap(({ latent }) => latent);
    return {
      latents: ["float32", latents, [...shape, cells[0].latent.length]],
      digits: ["int64", BigInt64Array.from(cells, ({ digit }) => BigInt(digit)), shape],
    };
  },
};

// `draw(inputs)` runs the workbench's graph, and gives an ImageData.
export function backendOf(name, { scale }, draw) {
  const frame = (wish) => draw(INPUTS[name](wish, scale));
  return {
    follow: (canvases, say) => FOLLOWERS[name]({ canvases, scale, frame, say }),
    photo: (wish) => frame(wish).then(pngOf),
    sheet: frame,
  };
}
