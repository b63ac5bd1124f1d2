// Follows a mouse, a finger or a pen across a canvas, one at a time, in the canvas's own pixels.

const SHORTEST_GAP_MS = 12; // some mice report a thousand moves a second

// `press(point, event)` returns { move(path), end(keep) } for the drag that it begins.
export function followDrags(canvas, press) {
  const surface = canvas.parentElement; // which also holds whatever lies over the canvas
  let drag = null;
  let followedAt = 0;

  // A drag may leave the canvas, but only by as much as the canvas is wide.
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const pixel = (share, size) => Math.floor(Math.min(Math.max(share, -1), 2) * size);
    return [
      pixel((clientX - left) / width, canvas.width),
      pixel((clientY - top) / height, canvas.height),
    ];
  }

  function follow(event) {
    if (event.pointerId !== drag?.pointer) return;
    const point = pointOf(event);
    if (`${point}` === `${drag.path.at(-1)}`) return;
    followedAt = event.timeStamp;
    drag.path = [...drag.path, point];
    drag.move(drag.path);
  }

  function release(event, keep) {
    if (event.pointerId !== drag?.pointer) return;
    drag.end(keep);
    drag = null;
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || drag) return;
    surface.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    drag = { pointer: event.pointerId, path: [point], ...press(point, event) };
    drag.move(drag.path);
  });
  surface.addEventListener("pointermove", follow);
  // A "pointermove" waits for the browser's next frame, and these come at once.
  surface.addEventListener("pointerrawupdate", (event) => {
    if (event.timeStamp - followedAt >= SHORTEST_GAP_MS) follow(event);
  });
  surface.addEventListener("pointerup", (event) => release(event, true));
  surface.addEventListener("pointercancel", (event) => release(event, false));
  surface.addEventListener("mousedown", (event) => {
    event.preventDefault(); // or a grip would take the focus away
    canvas.focus({ preventScroll: true, focusVisible: false });
  });
}
