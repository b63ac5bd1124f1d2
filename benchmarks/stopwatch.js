// Runs first in the page, and in the workers that paint. It notes each input, and each picture.

const fresh = () => ({ inputs: [], pictures: [], mostInFlight: 0 });
let noted = fresh();
self.stopwatch = {
  read() {
    const reading = Object.values(noted);
    noted = fresh();
    return reading;
  },
};
const now = () => performance.timeOrigin + performance.now(); // which all threads agree on

// A request has the inputs that were taken up before it was made. That time passes to its bitmap.
const askedAt = new WeakMap();
const noteInFlight = (count) => (noted.mostInFlight = Math.max(noted.mostInFlight, count));
const decode = createImageBitmap;

// A picture counts as shown in the first animation frame after it was painted.
function timePictures(context, timeOf) {
  self.createImageBitmap = async (source) => {
    const asked = timeOf(source);
    const bitmap = await decode(source);
    askedAt.set(bitmap, asked);
    return bitmap;
  };
  const { drawImage } = context.prototype;
  context.prototype.drawImage = function (source, ...place) {
    const asked = askedAt.get(source);
    if (asked) requestAnimationFrame(() => noted.pictures.push([asked, now()]));
    drawImage.call(this, source, ...place);
  };
}

// An input is [when the mouse moved, when the page took that up]. The pad takes up moves by drawing
// them, and a slider by sending "input", which it does only when its value changes.
function watchInputs() {
  let moves = [];
  const takeUp = (times) => noted.inputs.push(...times.map((time) => [time, now()]));
  const noteMove = ({ buttons, timeStamp }) =>
    (moves = buttons ? [...moves, performance.timeOrigin + timeStamp] : []);
  addEventListener("pointerrawupdate", noteMove, true);
  addEventListener("input", () => takeUp(moves.splice(0).slice(-1)), true);
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    takeUp(moves.splice(0));
    putImageData.apply(this, values);
  };
}

// Every message to a worker gets a time. A static Space's engine answers its jobs in order.
function watchWorkers() {
  self.Worker = class extends Worker {
    #jobs = [];

    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) =>
        askedAt.set(data.result ?? {}, this.#jobs.shift()),
      );
    }

    postMessage(message, handedOver) {
      if (message.job) noteInFlight(this.#jobs.push(now()));
      super.postMessage({ ...message, postedAt: now() }, handedOver);
    }
  };
  timePictures(CanvasRenderingContext2D, (source) => askedAt.get(source));
}

// A served page's worker asks for the newest wish that it has got, and the answers come in order.
function watchSocket() {
  const requests = [];
  let [newest, inFlight] = [0, 0];
  addEventListener("message", ({ data }) => (newest = data.postedAt));
  self.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => inFlight--);
    }

    send(question) {
      requests.push(newest);
      noteInFlight(++inFlight);
      super.send(question);
    }
  };
  timePictures(OffscreenCanvasRenderingContext2D, () => requests.shift());
}

if (self.document) {
  watchInputs();
  watchWorkers();
} else {
  watchSocket();
}
