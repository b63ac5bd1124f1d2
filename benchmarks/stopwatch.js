// Added to the page before it loads. It notes each input, and each picture that is painted.

window.stopwatch = { inputs: [], pictures: [], mostInFlight: 0 };

// A slider sends "input" only when its value changes, and the pad draws only while it is pressed.
let moved = 0;
addEventListener(
  "pointermove",
  (event) => {
    moved = event.timeStamp;
    if (event.buttons && event.target.type !== "range") stopwatch.inputs.push(moved);
  },
  true,
);
addEventListener("input", () => stopwatch.inputs.push(moved), true);

// A request carries the input of the moment it is sent. That time is passed on to its response,
// its blob and its bitmap.
const sentAt = new WeakMap();
const tagged = (time) => (result) => (sentAt.set(result, time), result);
const noteInFlight = (count) => (stopwatch.mostInFlight = Math.max(stopwatch.mostInFlight, count));
let inFlight = 0;
const { fetch: send, createImageBitmap: decode } = window;
const { blob } = Response.prototype;
const { drawImage } = CanvasRenderingContext2D.prototype;

window.fetch = (url, options) => {
  noteInFlight(++inFlight);
  return send(url, options)
    .then(tagged(performance.now()))
    .finally(() => inFlight--);
};
// A drag's frames go over a WebSocket, and the page makes a blob of each answer.
const frameRequests = [];
const { send: sendMessage } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
  if (this.url.endsWith("/frames")) noteInFlight(frameRequests.push(performance.now()));
  sendMessage.call(this, message);
};
window.Blob = new Proxy(Blob, {
  construct: (Blob, parts) => tagged(frameRequests.shift())(new Blob(...parts)),
});
// In a static Space the requests go to a worker, which answers them in order.
window.Worker = class extends Worker {
  #sent = [];

  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => tagged(this.#sent.shift())(data.result ?? {}));
  }

  postMessage(...message) {
    noteInFlight(this.#sent.push(performance.now()));
    super.postMessage(...message);
  }
};
Response.prototype.blob = function () {
  return blob.call(this).then(tagged(sentAt.get(this)));
};
window.createImageBitmap = (source) => decode(source).then(tagged(sentAt.get(source)));

// A picture counts as shown in the first animation frame after it was painted.
CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
  const picture = { view: this.canvas.dataset.testid, sent: sentAt.get(source) };
  requestAnimationFrame(() => stopwatch.pictures.push({ ...picture, shown: performance.now() }));
  return drawImage.call(this, source, ...place);
};
