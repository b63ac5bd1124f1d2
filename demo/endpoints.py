"""The named endpoints, for `gradio_client` and curl.

Pictures travel as base64 text. Gradio's file type would leave a file behind for each call.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import gradio as gr

from gan_core import InputError, Style, read_labels
from gan_core.errors import whole_number
from gan_core.facades.styles import PRESETS, nearest_looks

from .sketches.shapes import input_size
from .studio import Studio, painter, reader
from .wire import from_base64, sheet, to_data_url

MAX_SAMPLES = 1000


def add_endpoints(studio: Studio) -> None:
    facades, digits = studio.pix2pix, studio.dcgan

    async def render(
        labels: str,
        seed: int = 0,
        preset: str = "",
        wall: str = "",
        trim: str = "",
        windows: str = "",
    ) -> str:
        """A label map's file in base64, to its photo as a PNG data URL."""
        with _plain_refusals():
            if not all(isinstance(text, str) for text in (labels, preset, wall, trim, windows)):
                raise InputError("the labels, the preset and the colours must be text")
            if preset and preset not in PRESETS:
                raise InputError(f"the presets are {', '.join(PRESETS)}")
            colours = dict(PRESETS.get(preset, {}))
            look = nearest_looks(facades, colours, 1)[0] if preset else None
            chosen = {"wall": wall, "trim": trim, "windows": windows}
            style = Style(look, **colours | {name: c for name, c in chosen.items() if c})
            classes = await reader.do(lambda: read_labels(from_base64(labels)))
            input_size(*classes.shape)
            return await painter.do(
                lambda: to_data_url(facades.render(classes, seed, style), "png")
            )

    async def sample(n: int = 1, seed: int = 0, digit: int | None = None) -> str:
        """n handwritten digits of 28 px, in rows of ten, as a PNG data URL."""
        with _plain_refusals():
            whole_number("n", n, 1, MAX_SAMPLES)
            return await painter.do(
                lambda: to_data_url(sheet(digits.sample(n, seed, digit), min(n, 10)), "png")
            )

    for endpoint in (render, sample):
        gr.api(endpoint)


@contextmanager
def _plain_refusals() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise gr.Error(str(error), print_exception=False) from error
