// Added to the page before it loads. It notes each input, and each picture that is painted.

window.stopwatch = { inputs: [], pictures: [], mostInFlight: 0 };

// An input is [when the mouse moved, when the page took that up]. The pad takes up moves by drawing
// them, and a slider by sending "input", which it does only when its value changes.
let moves = [];
const takeUp = (times) => stopwatch.inputs.push(...times.map((time) => [time, performance.now()]));
const noteMove = ({ buttons, timeStamp }) => (moves = buttons ? [...moves, timeStamp] : []);
addEventListener("pointerrawupdate", noteMove, true);
addEventListener("input", () => takeUp(moves.splice(0).slice(-1)), true);
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  takeUp(moves.splice(0));
  putImageData.apply(this, values);
};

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
// A drag's frames go over a WebSocket, and come back in order, each as an <img>.
const frameRequests = [];
window.WebSocket = class extends WebSocket {
  #carriesFrames = this.url.endsWith("/frames");

  constructor(...options) {
    super(...options);
    if (this.#carriesFrames) this.addEventListener("message", () => inFlight--);
  }

  send(message) {
    if (this.#carriesFrames) {
      frameRequests.push(performance.now());
      noteInFlight(++inFlight);
    }
    super.send(message);
  }
};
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
window.createImageBitmap = (source) =>
  decode(source).then(tagged(source instanceof Image ? frameRequests.shift() : sentAt.get(source)));

// A picture counts as shown in the first animation frame after it was painted.
CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
  const picture = { view: this.canvas.dataset.testid, sent: sentAt.get(source) };
  requestAnimationFrame(() => stopwatch.pictures.push({ ...picture, shown: performance.now() }));
  return drawImage.call(this, source, ...place);
};
