"""Open the studio: draw a facade, or steer a handwritten digit."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import gradio as gr
import tyro

import gan_core
from gan_core.commands import plain_errors
from gan_core.errors import whole_number

from .appearance import THEME, stylesheet
from .digits_tab import digits_tab
from .facades_tab import facades_tab
from .frames import Frames
from .routes import studio_routes


@dataclass(frozen=True)
class Options:
    port: int | None = None
    """Without it: GRADIO_SERVER_PORT, or the first free port from 7860."""
    share: tyro.conf.FlagCreatePairsOff[bool] = False
    """Also get a temporary public link from Gradio."""
    device: str = "auto"
    """auto, cpu, cuda, cuda:1, mps..."""


def page(frames: Frames) -> gr.Blocks:
    with gr.Blocks(title="GAN Studio", analytics_enabled=False) as blocks:
        gr.Markdown("# GAN Studio\nDraw a building, and its photo follows.", elem_id="masthead")
        with gr.Tab("Facades"):
            facades_tab()
        with gr.Tab("Digits"):
            digits_tab(frames)
    return blocks


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    if options.port is not None:
        whole_number("--port", options.port, 1, 65535)
    frames = Frames(
        gan_core.load("pix2pix", options.device), gan_core.load("dcgan", options.device)
    )
    page(frames).launch(
        server_port=options.port,
        share=options.share,
        inbrowser=sys.stdout.isatty(),  # a person started it, and not a service
        theme=THEME,
        css=stylesheet(),
        favicon_path=Path(__file__).with_name("static") / "icon.svg",
        app_kwargs={"routes": studio_routes(frames)},
        footer_links=[],
        run_history=False,
        ssr_mode=False,  # its Node.js server would stand between the page and our routes
        max_file_size=1,  # nothing is uploaded, so Gradio's upload route need store nothing
    )
