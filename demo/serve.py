"""Open the studio: draw a facade, or steer a handwritten digit."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import tyro

import gan_core
from gan_core.commands import plain_errors
from gan_core.errors import whole_number

from .gradio_page import THEME, page
from .learning_tab import sample_routes
from .routes import STATIC, studio_routes
from .runs import SHIPPED_RUNS, Run
from .studio import Studio
from .wire import MAX_UPLOAD


@dataclass(frozen=True)
class Options:
    port: int | None = None
    """Without it: GRADIO_SERVER_PORT, or the first free port from 7860."""
    share: tyro.conf.FlagCreatePairsOff[bool] = False
    """Also get a temporary public link from Gradio."""
    checkpoint: str | None = None
    """Facade, digit or picture weights (a file or a run folder), in place of the installed ones."""
    run: Path | None = None
    """A run folder, to follow under "How it learned" while it trains."""
    device: str = "auto"
    """auto, cpu, cuda, cuda:1, mps..."""


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    if options.port is not None:
        whole_number("--port", options.port, 1, 65535)
    runs = {"yours": Run.local(options.run)} if options.run else {}
    runs |= {model: Run.shipped(model) for model in SHIPPED_RUNS}
    other = gan_core.load(options.checkpoint, options.device) if options.checkpoint else None
    studio = Studio.load(options.device, other)
    first_tab = "digits" if other is studio.dcgan else studio.workbenches[0]

    page(studio, runs, first_tab).launch(
        server_port=options.port,
        share=options.share,
        inbrowser=sys.stdout.isatty(),  # a person started it, and not a service
        theme=THEME,
        css_paths=STATIC / "gradio.css",
        favicon_path=STATIC / "icon.svg",
        app_kwargs={
            "routes": studio_routes(studio, sample_routes(runs)),
            "max_body_size": MAX_UPLOAD,
        },
        footer_links=[],
        run_history=False,
        ssr_mode=False,  # its Node.js server would stand between the page and our routes
        max_file_size=1,  # no upload goes through Gradio, so its route need store nothing
    )
