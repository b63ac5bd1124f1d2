"""Upload weights and their card to the Hugging Face Hub, from where `load` can fetch them."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import tyro
from huggingface_hub import ModelCardData

from .. import hub
from ..cards import card_of
from ..loading import find_weights, weights_file
from ..weights import FILE_NAME
from . import plain_errors

TASKS = {"pix2pix": "image-to-image", "dcgan": "unconditional-image-generation"}


@dataclass(frozen=True)
class Options:
    repository: tyro.conf.Positional[str]
    """USER/NAME. It is created if it is new."""
    checkpoint: str = "pix2pix"
    """pix2pix, dcgan, a weights file or a run folder."""
    private: tyro.conf.FlagCreatePairsOff[bool] = False
    """Create the repository so that only you can see it."""


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    hub.require_access(options.repository)
    path, weights = weights_file(options.checkpoint), find_weights(options.checkpoint)
    facts = ModelCardData(pipeline_tag=TASKS[weights.model], tags=["gan", "gan-studio"])
    card, plot = card_of(path, weights), path.with_name(f"{path.stem}-losses.png")
    usage = f'\nOpen it in GAN Studio with `gan_core.load("{options.repository}")`.\n'
    with TemporaryDirectory() as folder:
        weights.save(Path(folder, FILE_NAME))
        Path(folder, "README.md").write_text(f"---\n{facts}\n---\n\n{card}{usage}", "utf-8")
        if plot.name in card and plot.is_file():
            shutil.copy(plot, folder)
        address = hub.upload(Path(folder), options.repository, "model", private=options.private)
    print(f"Uploaded to {address}")
