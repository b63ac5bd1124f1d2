"""The named endpoints, for `gradio_client` and curl.

Pictures travel as base64 text. Gradio's file type would leave a file behind for each call.
"""

from collections.abc import Callable

import gradio as gr
from PIL import Image

from gan_core import DigitModel, FacadeModel, InputError, PictureModel, Style, read_labels
from gan_core.errors import whole_number
from gan_core.facades.styles import PRESETS, nearest_looks

from .sketches.shapes import input_size
from .studio import Studio, Worker, painter, reader
from .wire import fitted, from_base64, sheet, to_data_url

MAX_SAMPLES = 1000


def add_endpoints(studio: Studio) -> None:
    if isinstance(studio.pix2pix, FacadeModel):
        _add_facade_render(studio.pix2pix)
    else:
        _add_picture_render(studio.pix2pix)
    _add_sample(studio.dcgan)


def _add_facade_render(model: FacadeModel) -> None:
    async def render(
        labels: str,
        seed: int = 0,
        preset: str = "",
        wall: str = "",
        trim: str = "",
        windows: str = "",
    ) -> str:
        """A label map's file in base64, to its photo as a PNG data URL."""
        classes = await _plainly(reader, lambda: read_labels(from_base64(labels)))

        def draw() -> Image.Image:
            input_size(*classes.shape)  # refuses what is too narrow for the pad
            style = _style(model, preset, wall=wall, trim=trim, windows=windows)
            return model.render(classes, seed, style)

        return await _painted(draw)

    gr.api(render)


def _add_picture_render(model: PictureModel) -> None:
    async def render(picture: str, seed: int = 0) -> str:
        """A picture's file in base64, to its photo as a PNG data URL."""
        opened = await _plainly(reader, lambda: fitted(from_base64(picture)))
        return await _painted(lambda: model.render(opened, seed))

    gr.api(render)


def _add_sample(model: DigitModel) -> None:
    async def sample(n: int = 1, seed: int = 0, digit: int | None = None) -> str:
        """n handwritten digits of 28 px, in rows of ten, as a PNG data URL."""

        def draw() -> Image.Image:
            whole_number("n", n, 1, MAX_SAMPLES)
            return sheet(model.sample(n, seed, digit), min(n, 10))

        return await _painted(draw)

    gr.api(sample)


def _style(model: FacadeModel, preset: str, **chosen: str) -> Style:
    if not all(isinstance(text, str) for text in (preset, *chosen.values())):
        raise InputError("the preset and the colours must be text")
    if preset and preset not in PRESETS:
        raise InputError(f"the presets are {', '.join(PRESETS)}")
    colours = dict(PRESETS.get(preset, {}))
    look = nearest_looks(model, colours, 1)[0] if preset else None
    return Style(look, **colours | {region: colour for region, colour in chosen.items() if colour})


async def _painted(draw: Callable[[], Image.Image]) -> str:
    return await _plainly(painter, lambda: to_data_url(draw(), "png"))


async def _plainly[Result](worker: Worker, job: Callable[[], Result]) -> Result:
    """Bad input reaches the caller as its message, and leaves no traceback in the log."""
    try:
        return await worker.do(job)
    except InputError as error:
        raise gr.Error(str(error), print_exception=False) from error
