// Helpers for canvases, in the page or in a worker.

// Setting a canvas's size clears it and is slow, even if the size is the same.
export function resize(canvas, { width, height }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

// Paints a Blob or an ImageData in a box. With no box, the canvas takes the picture's size.
export async function paint(canvas, picture, box) {
  const bitmap = await createImageBitmap(picture);
  if (!box) resize(canvas, bitmap);
  const [left, top] = box ?? [0, 0];
  canvas.getContext("2d", { alpha: false }).drawImage(bitmap, left, top);
  bitmap.close();
}

export function pngOf(pixels) {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}
