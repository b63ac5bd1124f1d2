// What each workbench asks for, as the inputs of its graph: [type, values, shape].

const whole = (number) => ["int64", BigInt64Array.of(BigInt(number)), [1]];
const bytesOf = (colours) => colours.join("").match(/\w\w/g).map((hex) => parseInt(hex, 16));

export const BACKENDS = {
  facades: (draw, { scale }) => ({
    photo: ({ ids, width, height, look, seed, wall, trim, windows, box }, format) =>
      draw(
        {
          ids: ["uint8", ids, [height, width]],
          look: whole(look),
          seed: whole(seed),
          colours: ["uint8", bytesOf([wall, trim, windows]), [3, 3]],
          box: ["int32", Int32Array.from(box ?? [0, 0, scale * width, scale * height]), [4]],
        },
        format,
      ),
  }),
  pictures: (draw) => ({
    photo: ({ canvas, seed }, format) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const picture = ["uint8", new Uint8Array(data.buffer), [height, width, 4]];
      return draw({ picture, seed: whole(seed) }, format);
    },
  }),
  digits: (draw) => ({
    sheet: ({ rows }) => {
      const [cells, shape] = [rows.flat(), [rows.length, rows[0].length]];
      const latents = cells.flatMap(({ latent }) => latent);
      return draw({
        latents: ["float32", latents, [...shape, cells[0].latent.length]],
        digits: ["int64", BigInt64Array.from(cells, ({ digit }) => BigInt(digit)), shape],
      });
    },
  }),
};
