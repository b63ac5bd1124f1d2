"""Score Pix2Pix weights on a folder of pairs, and write a sheet of inputs, targets and results."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
import tyro
from PIL import Image
from torchvision.transforms.v2.functional import pil_to_tensor
from tqdm import tqdm

from ..errors import InputError, whole_number
from ..facades.classes import label_picture
from ..facades.labels import read_labels
from ..files import replacing, unused_paths
from ..loading import load_pix2pix
from ..pictures import to_signed
from ..pix2pix.generators import INPUT_SIDE
from ..scores import VIEWS, Judge, scores
from ..sheets import titled_rows
from . import plain_errors
from .pair_folder import PairFolder

SHOWN = 8
MAX_PAIRS = 500
MEANINGS = {
    "whole": "distance (KID) between the middles of real and generated photos; lower is better",
    "detail": "the same for quarters of those middles",
    "fine": "the same for small crops at 512 px",
    "layout": "how alike each photo and its target are, patch by patch; higher is better",
}


@dataclass(frozen=True)
class Options:
    data: tyro.conf.Positional[Path]
    """Pairs in any layout that training takes. If there is a val folder, only that is read."""
    checkpoint: str = "pix2pix"
    """A weights file, a run folder or USER/NAME on the Hub, in place of the shipped weights."""
    out: Path = Path()
    """The folder for the sheet."""
    input: str | None = None
    """Which side of a pair is the input: left or right, or a folder's name, or a file type."""
    limit: int = 200
    """Score at most this many pairs, spread evenly over the folder."""
    device: str = "auto"
    """auto, cpu, cuda, cuda:1, mps..."""


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    options = tyro.cli(Options, args=arguments, description=__doc__)
    limit = whole_number("--limit", options.limit, 2, MAX_PAIRS)
    model = load_pix2pix(options.checkpoint, options.device)
    folder = PairFolder(options.data, options.input, "val")
    files = folder.spread(limit)
    if len(files) < 2:
        raise InputError(f"{options.data}: scores need at least two pairs, and are steady from 100")
    print(folder)
    options.out.mkdir(parents=True, exist_ok=True)

    judge = Judge(model.pix2pix.device)
    views = [name for name in VIEWS if name != "fine" or folder.has_detail()]
    real, fake = [], []
    shown: list[torch.Tensor] = []
    for seed, pair in enumerate(tqdm(files, leave=False, disable=None)):
        picture, target = folder.open(pair)
        try:
            photo = model.render(picture, seed)
        except InputError as error:
            raise error.about(pair[folder.input_side]) from error
        real.append(judge.describe(target, views))
        fake.append(judge.describe(photo, views))
        if len(shown) < SHOWN:
            picture = label_picture(read_labels(picture)) if folder.of_facades else picture
            shown.append(torch.stack([_tile(side) for side in (picture, target, photo)]))

    for name, score in scores(real, fake).items():
        print(f"{name:<7}{score:8.3f}  {MEANINGS[name]}")
    rows = dict(zip(("input", "target", "generated"), torch.stack(shown, dim=1), strict=True))
    (sheet,) = unused_paths(options.out, ["evaluation"], ".png")
    with replacing(sheet) as partial:
        titled_rows(rows).save(partial)
    print(f"Scored {len(files)} pairs. The sheet is {sheet}")


def _tile(picture: Image.Image) -> torch.Tensor:
    return to_signed(pil_to_tensor(picture.resize((INPUT_SIDE, INPUT_SIDE))))
