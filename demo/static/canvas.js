// Helpers for canvases, in the page or in a worker.

// Setting a canvas's size clears it and is slow, even if the size is the same.
export function resize(canvas, { width, height }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

// Returns a function that paints a Blob or an ImageData in a box of the canvas. With no box, the
// canvas takes the picture's size.
export function onCanvas(canvas) {
  const context = canvas.getContext("2d", { alpha: false }); // in a worker, Firefox gives it once
  return async (picture, box) => {
    const bitmap = await createImageBitmap(picture);
    if (!box) resize(canvas, bitmap);
    const [left, top] = box ?? [0, 0];
    context.drawImage(bitmap, left, top);
    bitmap.close();
  };
}

export function pngOf(pixels) {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}
