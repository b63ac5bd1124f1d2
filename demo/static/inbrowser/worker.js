// Runs the graphs on ONNX Runtime Web, off the main thread, one job at a time.

const MAX_THREADS = 4;

let ort;
const sessions = [];

const JOBS = {
  async start(script, binary, graphs) {
    // From a copy, because its threads are workers, which must come from the page's own origin.
    const code = new Blob([await (await fetch(script)).text()], { type: "text/javascript" });
    ort = await import(URL.createObjectURL(code));
    ort.env.wasm.wasmBinary = binary;
    const cores = Math.min(navigator.hardwareConcurrency, MAX_THREADS);
    ort.env.wasm.numThreads = crossOriginIsolated ? cores : 1;
    for (const graph of graphs) sessions.push(await ort.InferenceSession.create(graph));
  },

  async draw(graph, inputs, format) {
    const session = sessions[graph];
    const tensors = session.inputNames.map((name) => [name, new ort.Tensor(...inputs[name])]);
    const { pixels } = await session.run(Object.fromEntries(tensors));
    const [height, width] = pixels.dims;
    const picture = new ImageData(new Uint8ClampedArray(pixels.data), width, height);
    if (format !== "png") return picture;
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d").putImageData(picture, 0, 0);
    return canvas.convertToBlob();
  },
};

let queue = Promise.resolve();
onmessage = ({ data: { job, values } }) => {
  queue = queue
    .then(() => JOBS[job](...values))
    .then(
      (result) => postMessage({ result }),
      (error) => postMessage({ error: error.message ?? `${error}` }),
    );
};
