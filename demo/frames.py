"""From what a page asks for to the picture that it shows. No web framework is involved."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gan_core import DigitModel, FacadeModel, InputError
from gan_core.dcgan.directions import find_directions
from gan_core.errors import whole_number

MAX_SIDE = 512  # of a drawing
MAX_ASPECT = 2
SLIDERS = 8
SLIDER_REACH = 2.5


class Frames:
    def __init__(self, facades: FacadeModel, digits: DigitModel) -> None:
        self.facades, self.digits = facades, digits

    def facade(self, packed: bytes, width: int, height: int, seed: int) -> Image.Image:
        """The photo for a zlib-compressed class map of one byte a pixel."""
        for name, side in (("width", width), ("height", height)):
            whole_number(name, side, 1, MAX_SIDE)
        size = width * height
        if max(width, height) > MAX_ASPECT * min(width, height):
            raise InputError(f"one side may be at most {MAX_ASPECT} times the other")
        try:
            ids = zlib.decompressobj().decompress(packed, size + 1)
        except zlib.error as error:
            raise InputError("the class map is not zlib-compressed") from error
        if len(ids) != size:
            raise InputError(f"the class map does not have {width}x{height} pixels")
        return self.facades.render(np.frombuffer(ids, np.uint8).reshape(height, width), seed)

    def digit(self, digit: int, seed: int, sliders: Sequence[float]) -> Image.Image:
        return Image.fromarray(self.digits.draw(self._handwritings(1, seed, sliders), [digit])[0])

    def digit_grid(self, seed: int, sliders: Sequence[float]) -> Image.Image:
        """A row for each handwriting, of which the first is that of `digit`."""
        latents = self._handwritings(10, seed, sliders).repeat(10, axis=0)
        pictures = self.digits.draw(latents, np.arange(100) % 10)
        return Image.fromarray(np.block([list(row) for row in np.split(pictures, 10)]))

    @cached_property
    def directions(self) -> NDArray[np.float32]:
        return find_directions(self.digits)[:SLIDERS]

    def _handwritings(
        self, count: int, seed: int, sliders: Sequence[float]
    ) -> NDArray[np.floating]:
        if len(sliders) != SLIDERS or not all(abs(value) <= SLIDER_REACH for value in sliders):
            raise InputError(f"expected {SLIDERS} sliders, each within ±{SLIDER_REACH}")
        moves = np.array(sliders[: len(self.directions)]) @ self.directions
        return self.digits.latents(count, seed) + moves


def encoded(picture: Image.Image, file_format: str) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, file_format, quality=90, compress_level=1)
    return buffer.getvalue()
