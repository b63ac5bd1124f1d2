"""The live loop in Chromium: `python -m benchmarks.page [gradio|streamlit|static]`."""

import asyncio
import json
import os
import sys
from contextlib import AbstractContextManager
from itertools import chain
from math import sin
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import numpy as np
from playwright.async_api import Locator, Page, Worker, async_playwright
from websockets.asyncio.client import ClientConnection, connect

from demo.deploy.static_space import write_static_space
from tests.browser import (
    Server,
    find_chromium,
    first_in_workers,
    free_port,
    gradio_app,
    static_space,
    streamlit_app,
)

from .delay import slow_way_to
from .timing import paper_unet, report

SECONDS, MOVES_A_SECOND = 6, 60
DELAY_MS = 200
DEBUGGING_PORT = free_port()
STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text()

Times = tuple[float, float]


def static_app(folder: str) -> AbstractContextManager[Server]:
    (space := Path(folder, "space")).mkdir()
    write_static_space(space, None, Path(os.environ["ONNXRUNTIME_WEB"]))
    print(f"first load: {sum(file.stat().st_size for file in space.rglob('*')) / 1e6:.1f} MB")
    return static_space(folder, space)


HOSTS = {"gradio": gradio_app, "streamlit": streamlit_app, "static": static_app}


async def sweep_over(control: Locator, mouse: ClientConnection) -> None:
    """Drags as a mouse does: at its own pace, and not waiting for the page."""
    box = await control.bounding_box()
    assert box

    async def move(number: int) -> None:
        await asyncio.sleep(seconds := number / MOVES_A_SECOND)
        # The two rates differ, so that a brush keeps finding new ground.
        x = box["x"] + box["width"] * (0.5 + 0.45 * sin(5 * seconds))
        y = box["y"] + box["height"] * (0.5 + 0.4 * sin(3.7 * seconds))
        event = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
        command = {"id": number, "method": "Input.dispatchMouseEvent", "params": event}
        await mouse.send(json.dumps(command))

    await asyncio.gather(*map(move, range(SECONDS * MOVES_A_SECOND)))


def mouse_of_page() -> connect:
    """A line straight to Chromium. Moves sent through Playwright take a sixth of a core."""
    with urlopen(f"http://127.0.0.1:{DEBUGGING_PORT}/json") as listing:
        [page] = (target for target in json.load(listing) if target["type"] == "page")
    return connect(page["webSocketDebuggerUrl"], max_queue=None, proxy=None)


async def read_stopwatches(page: Page) -> tuple[list[Times], list[Times], int]:
    """Inputs, pictures and the most requests in flight, in all threads since the last reading."""
    threads: list[Page | Worker] = [page, *(w for w in page.workers if "#served" in w.url)]
    readings = [await thread.evaluate("stopwatch.read()") for thread in threads]
    inputs, pictures, in_flight = zip(*readings, strict=True)
    return list(chain(*inputs)), list(chain(*pictures)), sum(in_flight)


async def time_drag(page: Page, name: str, control: Locator, peer: float) -> None:
    await control.hover()
    await page.mouse.down()
    await page.wait_for_timeout(500)
    await read_stopwatches(page)
    async with mouse_of_page() as mouse:
        await sweep_over(control, mouse)
        await page.wait_for_timeout(1000)
    inputs, pictures, in_flight = await read_stopwatches(page)
    await page.mouse.up()
    await page.wait_for_timeout(500)

    (moved, taken_up), (sent, shown) = np.transpose(inputs), np.transpose(pictures)
    assert sent[-1] >= taken_up[-1], "the last picture is older than the last move"
    last = np.searchsorted(sent, taken_up[-1]) + 1  # a whole photo may follow, once the hand rests
    sent, shown = sent[:last], shown[:last]
    # Every move waits for the first picture that includes it, also a move that was never sent.
    waits = shown[np.searchsorted(sent, taken_up)] - moved
    ages = shown - moved[np.searchsorted(taken_up, sent, "right") - 1]
    between = (shown[-1] - moved[0]) / len(shown)
    print(f"{name}: {1000 / between:.1f} pictures a second, {in_flight} in flight")
    report("  from one picture to the next", between, peer)
    report("  from a picture's newest move to it, p95", np.percentile(ages, 95), peer)
    report("  from any move to a picture that has it, p95", np.percentile(waits, 95), peer)


async def open_studio(page: Page, url: str) -> None:
    await page.goto(url)
    await page.wait_for_selector("[data-testid=photo][width]")
    await page.wait_for_timeout(3000)


async def measure(server: Server, peer: float) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(playwright),
            args=[f"--remote-debugging-port={DEBUGGING_PORT}"],
        )
        page = await browser.new_page()
        page.set_default_timeout(120_000)
        await page.add_init_script(STOPWATCH)
        await page.add_init_script(first_in_workers(STOPWATCH))
        await open_studio(page, server.url)
        pad = page.get_by_test_id("pad")
        for tool in ("Rectangle", "Brush"):
            await page.get_by_role("radio", name=tool).click()
            await time_drag(page, tool.lower(), pad, peer)
            await page.get_by_role("button", name="Undo").click()

        await page.get_by_role("tab", name="Digits").click()
        await time_drag(page, "slider", page.get_by_role("slider", name="Slant"), peer)

        slow_way = await slow_way_to(server.port, DELAY_MS)
        await open_studio(page, f"http://127.0.0.1:{slow_way.sockets[0].getsockname()[1]}")
        await time_drag(page, f"with {DELAY_MS} ms of delay", pad, peer)

        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))
        await read_stopwatches(page)
        await page.wait_for_timeout(1000 * SECONDS)
        *_, frames = await read_stopwatches(page)
        print(f"idle for {SECONDS} s: {len(requests)} requests, {frames} frames in flight")


def main(host: str = "gradio") -> None:
    peer = paper_unet()
    report("peer: paper U-Net, 256 px", peer, peer)
    with TemporaryDirectory() as folder, HOSTS[host](folder) as server:
        asyncio.run(measure(server, peer))


if __name__ == "__main__":
    main(*sys.argv[1:])
