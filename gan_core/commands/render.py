"""Render label maps as photos: one PNG in the output folder for each file."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import tyro
from tqdm import tqdm

from ..errors import InputError
from ..facades.model import FacadeModel
from ..files import replacing
from ..loading import load
from ..seeds import checked_seed
from . import plain_errors


@dataclass(frozen=True)
class Options:
    files: tyro.conf.Positional[list[Path]]
    """Label maps, or side-by-side pairs."""
    out: Path
    """The folder for the photos."""
    seed: int = 0
    """Picks the style and the fine detail."""
    checkpoint: str = "pix2pix"
    """A weights file or a run folder, in place of the shipped weights."""
    device: str = "auto"
    """auto, cpu, cuda, cuda:1, mps..."""


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    seed = checked_seed(options.seed)
    if not options.files:
        raise InputError("name at least one label map")
    model = load(options.checkpoint, options.device)
    if not isinstance(model, FacadeModel):
        raise InputError(f"{options.checkpoint}: these weights draw digits, not facades")
    options.out.mkdir(parents=True, exist_ok=True)

    failures = 0
    jobs = zip(options.files, output_paths(options.files, options.out), strict=True)
    for source, target in tqdm(jobs, total=len(options.files), leave=False, disable=None):
        try:
            photo = model.render(source, seed)
        except InputError as error:
            tqdm.write(f"error: {error}", file=sys.stderr)
            failures += 1
            continue
        with replacing(target) as partial:
            photo.save(partial, compress_level=1)
    print(f"Rendered {len(options.files) - failures} of {len(options.files)} to {options.out}")
    if failures:
        sys.exit(1)


def output_paths(sources: Sequence[Path], folder: Path) -> list[Path]:
    """STEM.png for each source, or STEM-2.png and so on. No file that exists is written over."""
    taken = {path.name.casefold() for path in folder.iterdir()}  # some file systems ignore case
    numbers: dict[str, count[int]] = {}
    targets = []
    for source in sources:
        name = f"{source.stem}.png"
        while name.casefold() in taken:
            name = f"{source.stem}-{next(numbers.setdefault(source.stem, count(2)))}.png"
        taken.add(name.casefold())
        targets.append(folder / name)
    return targets
