// Runs the graphs on ONNX Runtime Web, off the main thread, one job at a time.

const MAX_THREADS = 4;
const REHEARSALS = 8;

let ort;
const sessions = [];
let firstRun, rehearsing;
let rehearsed = 0;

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

  async draw(graph, inputs) {
    const session = sessions[graph];
    const tensors = session.inputNames.map((name) => [name, new ort.Tensor(...inputs[name])]);
    const run = () => session.run(Object.fromEntries(tensors));
    const { pixels } = await run();
    firstRun ??= run;
    rehearseWhenIdle();
    const [height, width] = pixels.dims;
    return new ImageData(new Uint8ClampedArray(pixels.data), width, height);
  },
};

// A browser compiles WebAssembly well only after it has run for a while. Repeating the first
// picture while nothing else is asked gets that over with before the first drag.
function rehearseWhenIdle() {
  clearTimeout(rehearsing);
  if (rehearsed++ >= REHEARSALS) return;
  rehearsing = setTimeout(() => (queue = queue.then(firstRun).then(rehearseWhenIdle)));
}

let queue = Promise.resolve();
onmessage = ({ data: { job, values } }) => {
  clearTimeout(rehearsing);
  queue = queue
    .then(() => JOBS[job](...values))
    .then(
      (result) => postMessage({ result }),
      (error) => postMessage({ error: error.message ?? `${error}` }),
    );
};
