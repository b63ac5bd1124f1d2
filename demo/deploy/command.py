"""Write a complete Hugging Face Space, and with --push, upload it.

A static Space is free, and its models run in the visitor's browser. A gradio Space is the whole
app, and needs a paid plan.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import tyro

from gan_core import InputError, hub
from gan_core.commands import plain_errors

from .gradio_space import write_gradio_space
from .output import copy_into, require_free
from .static_space import write_static_space


@dataclass(frozen=True)
class Options:
    kind: tyro.conf.Positional[Literal["static", "gradio"]]
    """Which kind of Space."""
    out: Path | None = None
    """The folder to write. Without it, spaces/KIND."""
    push: str | None = None
    """USER/NAME: create that Space, which is public, and upload the folder to it."""
    checkpoint: str | None = None
    """Facade, digit or picture weights, in place of the installed ones."""
    runtime: Path | None = None
    """An onnxruntime-web package to copy into a static Space. Without it, a CDN serves that."""


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    out = options.out or Path("spaces", options.kind)
    if options.runtime and options.kind != "static":
        raise InputError("--runtime is for static Spaces")
    if options.push:
        hub.require_access(options.push)
    require_free(out)

    with TemporaryDirectory() as scratch:
        space = Path(scratch)
        if options.kind == "static":
            print("Exporting the models. This takes about half a minute.")
            write_static_space(space, options.checkpoint, options.runtime)
        else:
            write_gradio_space(space, options.checkpoint)
        copy_into(space, out)
        print(f"Wrote {out}")
        if options.push:
            # From the fresh copy, so that nothing else in the user's folder goes public.
            print(f"Pushed to {hub.upload(space, options.push, 'space', space_sdk=options.kind)}")
