// The live loop: one request in flight, and after it only the newest input.

const RETRY_MS = 1000;
const TIMEOUT_MS = 20000;

export async function fetchPicture(route, query, options = {}) {
  const url = new URL(`../${route}?${new URLSearchParams(query)}`, import.meta.url);
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${route} answered ${response.status}`);
  return response.blob();
}

// Keeps a canvas showing the picture that `request` gives for the last input passed to `show`.
export class LiveView {
  #newest = null;
  #running = false;

  constructor(canvas, request) {
    this.canvas = canvas;
    this.request = request;
    this.trouble = canvas.parentElement.querySelector(".trouble");
  }

  async show(input) {
    this.#newest = input;
    if (this.#running) return;
    this.#running = true;
    let shown = null;
    while (shown !== this.#newest) {
      const wanted = this.#newest;
      try {
        this.#paint(await createImageBitmap(await this.request(wanted)));
        shown = wanted;
        this.trouble.textContent = "";
      } catch {
        this.trouble.textContent = "No picture came from the studio. Trying again…";
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.#running = false;
  }

  #paint(picture) {
    Object.assign(this.canvas, { width: picture.width, height: picture.height });
    this.canvas.getContext("2d").drawImage(picture, 0, 0);
    picture.close();
  }
}
