"""Facades as Pix2Pix training data: the inputs are class ids."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from ..devices import constant
from ..pix2pix.crops import Cut, Pair, random_cut, uniform
from ..pix2pix.pairs import ENLARGED_SIDE, Batch, Pairs
from ..threads import in_parallel
from . import augment
from .classes import ID_COUNT, INPUT_SIDE, REGIONS, SURROUNDINGS, VOID, Part, resized
from .clutter import without_clutter
from .encoding import ENCODINGS, look_up, membership
from .labels import read_labels

WALL, WINDOWS, TRIM, SKY = map(list(REGIONS).index, ("wall", "windows", "trim", "sky"))
IN_REGION = membership(REGIONS.values())
MAX_SIDE = 768  # more detail than this is never used
SHOWCASE = Path(__file__).with_name("showcase.png")  # drawings of our own, one above the other


class PaperFacades(Pairs):
    """Label pictures and photos as they are, squared to 286 px, cropped and flipped."""

    encoding = "picture"
    has_styles = True

    @staticmethod
    def prepare(picture: Image.Image, photo: Image.Image) -> tuple[Image.Image, Image.Image]:
        size = min(photo.width, MAX_SIDE), min(photo.height, MAX_SIDE)
        return Image.fromarray(resized(read_labels(picture), *size)), photo.resize(size)

    def random_cut(self, index: int, size: int, mirror: bool) -> Cut:
        return random_cut(self.pairs[index], size / ENLARGED_SIDE, size / ENLARGED_SIDE, mirror)

    def batch(self, inputs: Tensor, photos: Tensor, indices: Tensor) -> Batch:
        return self.encoded(_unit(photos), inputs.long(), indices)

    def encoded(self, photos: Tensor, classes: Tensor, indices: Tensor) -> Batch:
        regions = look_up(constant(IN_REGION, classes.device), classes[:, ::2, ::2])
        return Batch(self.inputs(classes), 2 * photos - 1, regions, indices)

    def inputs(self, classes: Tensor) -> Tensor:
        return look_up(constant(ENCODINGS[self.encoding], classes.device), classes)

    def showcase(self, device: torch.device) -> Tensor:
        classes = torch.from_numpy(read_labels(SHOWCASE)).to(device, torch.long)
        return self.inputs(classes.view(-1, INPUT_SIDE, INPUT_SIDE))

    def texture_masks(self, regions: Tensor) -> Tensor:
        return torch.stack([regions[:, WALL] + regions[:, TRIM], regions[:, WINDOWS]], dim=1)

    def completed(self, colours: Tensor, known: Tensor) -> Tensor:
        """A missing part is as much lighter or darker than the wall as that part usually is."""
        colours = (colours + 1) / 2
        usual = ((colours * known).sum(dim=0) + 0.5) / (known.sum(dim=0) + 1)
        wall = torch.where(known, colours, usual)[:, WALL, None]
        colours = torch.where(known, colours, (wall * usual / usual[WALL]).clamp(max=0.95))
        clearness = (1.25 * wall.mean(dim=2)).clamp(max=0.85)  # bright walls stand in the sun
        colours[:, SKY] = augment.sky_colours(clearness[..., None, None]).flatten(1)
        return 2 * colours - 1

    def subject(self) -> dict[str, Any]:
        return {"name": "facades", "encoding": self.encoding}


class FastFacades(PaperFacades):
    """One-hot class maps, without clutter, and varied to cover what people draw."""

    encoding = "classes"
    channels = ID_COUNT
    street_share = 1 / 8

    def __init__(self, pairs: list[Pair]) -> None:
        tidied = in_parallel(_tidied, pairs, "Tidying")
        super().__init__([exact for exact, _ in tidied])
        self.ragged = [ragged for _, ragged in tidied]

    def random_cut(self, index: int, size: int, mirror: bool) -> Cut:
        pair = (self.ragged if uniform() < augment.RAGGED_SHARE else self.pairs)[index]
        across, down = augment.random_size(*pair.photo.size)
        return random_cut(pair, size / across, size / down, mirror)

    def varied_batch(self, inputs: Tensor, photos: Tensor, indices: Tensor) -> Batch:
        classes = inputs.long()
        photos = augment.recoloured(_unit(photos), classes)
        return self.encoded(*augment.under_open_sky(photos, classes), indices)

    def show(self, inputs: Tensor) -> Tensor:
        return look_up(constant(ENCODINGS["picture"], inputs.device), inputs.argmax(dim=1))


def _unit(photos: Tensor) -> Tensor:
    return photos.permute(0, 3, 1, 2) / 255


def _tidied(pair: Pair) -> tuple[Pair, Pair]:
    """The building with its exact classes, and with ragged ones."""
    labels, shelf = pair.input.open(), pair.input.shelf
    exact = without_clutter(pair.photo.open(), np.asarray(labels))
    ragged = np.where(exact == VOID, exact, augment.ragged(labels))
    for classes in (exact, ragged):
        classes[classes == Part.SKY] = SURROUNDINGS
    first, second = (Pair(shelf.put(Image.fromarray(c)), pair.photo) for c in (exact, ragged))
    return first, second
