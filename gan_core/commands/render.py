"""Render label maps as photos: one PNG in the output folder for each file."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import tyro
from tqdm import tqdm

from ..errors import InputError
from ..files import replacing, unused_paths
from ..loading import load_pix2pix
from ..seeds import checked_seed
from . import plain_errors


@dataclass(frozen=True)
class Options:
    files: tyro.conf.Positional[list[Path]]
    """Label maps or side-by-side pairs; for weights that are not for facades, any pictures."""
    out: Path
    """The folder for the photos."""
    seed: int = 0
    """Picks the style and the fine detail."""
    size: int | None = None
    """The photos' short side in px. Without it, what the weights were trained for."""
    checkpoint: str = "pix2pix"
    """A weights file, a run folder or USER/NAME on the Hub, in place of the shipped weights."""
    device: str = "auto"
    """auto, cpu, cuda, cuda:1, mps..."""


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    seed = checked_seed(options.seed)
    if not options.files:
        raise InputError("name at least one label map")
    model = load_pix2pix(options.checkpoint, options.device)
    size = model.pix2pix.checked_size(options.size)
    options.out.mkdir(parents=True, exist_ok=True)

    failures = 0
    targets = unused_paths(options.out, [file.stem for file in options.files], ".png")
    jobs = zip(options.files, targets, strict=True)
    for source, target in tqdm(jobs, total=len(options.files), leave=False, disable=None):
        try:
            photo = model.render(source, seed, size=size)
        except InputError as error:
            tqdm.write(f"error: {error}", file=sys.stderr)
            failures += 1
            continue
        with replacing(target) as partial:
            photo.save(partial, compress_level=1)
    print(f"Rendered {len(options.files) - failures} of {len(options.files)} to {options.out}")
    if failures:
        sys.exit(1)
