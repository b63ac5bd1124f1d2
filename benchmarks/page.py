"""The live loop, over HTTP and in Chromium: `python -m benchmarks.page`."""

import time
import zlib
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import numpy as np
from playwright.sync_api import Locator, Page, sync_playwright

from tests.browser import find_chromium, free_port, studio
from tests.synthetic import facade

from .timing import milliseconds, paper_unet, report

SECONDS, MOVES_A_SECOND = 4, 60

# For each picture: its route, when the newest move before its request came, and when it was drawn.
STOPWATCH = """
window.pictures = [];
let moved = 0;
const asked = {}, send = window.fetch, draw = CanvasRenderingContext2D.prototype.drawImage;
addEventListener("pointermove", (event) => { moved = event.timeStamp; }, true);
window.fetch = (url, options) => {
  asked[String(url).match(/studio\\/([\\w-]+)/)?.[1].replace("facade", "photo")] = moved;
  return send(url, options);
};
CanvasRenderingContext2D.prototype.drawImage = function (...values) {
  const name = this.canvas.dataset.testid;
  pictures.push([name, performance.now() - asked[name]]);
  return draw.apply(this, values);
};
"""


def drag(page: Page, control: Locator, view: str, peer: float) -> None:
    box = control.bounding_box()
    assert box
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.evaluate("pictures.length = 0")
    started = time.perf_counter()
    while (elapsed := time.perf_counter() - started) < SECONDS:
        across, down = 0.5 + 0.45 * np.sin(5 * elapsed), 0.5 + 0.4 * np.cos(5 * elapsed)
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
        time.sleep(max(0, started + elapsed + 1 / MOVES_A_SECOND - time.perf_counter()))
    delays = [delay for name, delay in page.evaluate("pictures") if name == view]
    page.mouse.up()
    report(f"{view}: from one to the next in a drag", 1000 * SECONDS / len(delays), peer)
    report(f"{view}: from pointer to picture, p95", float(np.percentile(delays, 95)), peer)


def main() -> None:
    peer, port = paper_unet(), free_port()
    report("peer: paper U-Net, 256 px", peer, peer)
    with TemporaryDirectory() as folder, studio(folder, port, "--port", str(port)) as url:
        route = f"{url}/studio/facade.jpeg?width=256&height=256&seed=0"
        body = zlib.compress(facade(np.random.default_rng(0)).tobytes())
        report("photo over HTTP", milliseconds(lambda: urlopen(route, body).read()), peer)
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_chromium(playwright)).new_page()
            page.add_init_script(STOPWATCH)
            page.goto(url)
            page.wait_for_function("pictures.length")
            page.wait_for_timeout(2000)
            drag(page, page.get_by_test_id("pad"), "photo", peer)
            page.get_by_role("tab", name="Digits").click()
            page.wait_for_timeout(2000)
            drag(page, page.get_by_role("slider").first, "digit", peer)


if __name__ == "__main__":
    main()
