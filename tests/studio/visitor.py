"""Somebody who uses the page, and reads its canvases."""

import json
import time
from base64 import b64decode
from io import BytesIO

import numpy as np
from PIL import Image, ImageColor

from demo.settings import PAD_PARTS
from gan_core import Style

PATIENCE = 30  # seconds


class Visitor:
    def __init__(self, page, url):
        self.page, self.errors, self.requests, self.expected_errors = page, [], [], []
        self.own = (url, url.replace("http", "ws", 1), "blob:", "data:")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        page.goto(url)
        self.wait_for_photo()

    def problems(self):
        errors = [e for e in self.errors if not any(text in e for text in self.expected_errors)]
        return errors + [url for url in self.requests if not url.startswith(self.own)]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "the page never got there"
            self.page.wait_for_timeout(30)

    def wait_for_photo(self):
        self.page.wait_for_selector("[data-testid=photo][width]", state="attached")

    def reload(self):
        self.page.reload()
        self.wait_for_photo()

    def sees(self, name):
        address = self.page.get_by_test_id(name).evaluate("canvas => canvas.toDataURL()")
        return np.asarray(picture_at(address).convert("RGB"), int)

    def drawing(self):
        """The pad's classes. A blended pixel would be 0."""
        pad = self.sees("pad")
        colours = {part: ImageColor.getrgb(colour) for part, (colour, _) in PAD_PARTS.items()}
        return sum((pad == colour).all(axis=2) * int(part) for part, colour in colours.items())

    def style(self):
        """The seed and the style of the sketch that would be downloaded."""
        style = json.loads(self.download("Download sketch").read_text())["style"]
        look = style["looks"][style["seed"] % len(style["looks"])]
        return style["seed"], Style(look, **style["colours"])

    def until_photo_is(self, picture):
        """Up to JPEG's error, and in every patch of 16 px."""
        expected = np.asarray(picture)

        def matches():
            if (photo := self.sees("photo")).shape != expected.shape:
                return False
            patches = (photo - expected).reshape(len(photo) // 16, 16, -1, 16, 3)
            return np.abs(patches.mean(axis=(1, 3))).max() < 5

        self.until(matches)

    def until_photo_follows(self, facades, style=None):
        self.until_photo_is(facades.render(self.drawing(), *(style or self.style())))

    def control(self, name, role="button"):
        return self.page.get_by_role(role, name=name, exact=True)

    def press(self, name, role="button"):
        self.control(name, role).click()

    def pick(self, *names):
        for name in names:
            self.press(name, "radio")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def on_pad(self, x, y):
        pad = self.page.get_by_test_id("pad")
        box = pad.evaluate(
            "pad => ({ ...pad.getBoundingClientRect().toJSON(), pixels: pad.width })"
        )
        scale = box["width"] / box["pixels"]
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def drag(self, start, end, release=True):
        self.page.mouse.move(*self.on_pad(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_pad(*end), steps=3)
        if release:
            self.page.mouse.up()

    def download(self, button):
        with self.page.expect_download() as download:
            self.control(button).dispatch_event("click")  # which leaves a drag alone
        return download.value.path()

    def upload(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(path)


def _differences(one, other):
    """Pictures of different shapes give NaN, which fails a bound in either direction."""
    one, other = np.asarray(one, int), np.asarray(other, int)
    return np.abs(one - other) if one.shape == other.shape else np.array(np.nan)


def largest_difference(one, other):
    return _differences(one, other).max()


def same_picture(one, other):
    """Up to rounding, which changes with the number of threads. JPEG's error is larger."""
    return _differences(one, other).mean() < 0.4


def picture_in(file):
    return Image.open(BytesIO(file))


def picture_at(data_url):
    return picture_in(b64decode(data_url.split(",")[1]))
