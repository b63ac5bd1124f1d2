"""Pairs of ordinary pictures as Pix2Pix training data. Facades build on this."""

import zlib
from collections.abc import Iterable
from statistics import median
from typing import Any, NamedTuple

import torch
from PIL import Image
from torch import Tensor

from ..pictures import to_signed
from .crops import Crops, Cut, Pair, crops_of, random_cut
from .generators import INPUT_SIDE

ENLARGED_SIDE = 286  # from which the paper crops
SHOWN = 4


class Batch(NamedTuple):
    inputs: Tensor
    """(batch, channels, h, w): what the generator is given."""
    photos: Tensor
    """(batch, 3, h * scale, w * scale) in [-1, 1]: what it should make of that."""
    regions: Tensor
    """(batch, regions, h / 2, w / 2), 0 or 1: the parts whose colours can be asked for."""
    indices: Tensor
    """(batch,): which pair each sample was cut from."""


class Pairs:
    """Ordinary pictures have no regions, and so no style: the input alone decides the photo."""

    channels = 3
    has_styles = False
    street_share = 0.0
    """The lowest share of a photo, where things stand that its input says nothing of."""

    def __init__(self, pairs: list[Pair]) -> None:
        self.pairs = pairs
        self.has_detail = has_detail(pair.photo.size for pair in pairs)

    @staticmethod
    def prepare(picture: Image.Image, photo: Image.Image) -> tuple[Image.Image, Image.Image]:
        """A pair as it is kept: no larger than training can use."""
        return _at_most(picture, ENLARGED_SIDE), _at_most(photo, 2 * ENLARGED_SIDE)

    def __len__(self) -> int:
        return len(self.pairs)

    def random_crops(self, count: int, size: int, scale: int, mirror: bool) -> Crops:
        indices = torch.randint(len(self), (count,))
        cuts = [self.random_cut(index, size, mirror) for index in indices.tolist()]
        return crops_of(cuts, indices, size, scale)

    def random_cut(self, index: int, size: int, mirror: bool) -> Cut:
        # Rendering keeps a picture's proportions, so a crop does too.
        width, height = self.pairs[index].photo.size
        side = min(width, height) * size / ENLARGED_SIDE
        return random_cut(self.pairs[index], side / width, side / height, mirror)

    def whole(self, indices: Tensor, device: torch.device) -> Batch:
        """These pairs as they are, inputs and photos both at 256 px."""
        cuts = [Cut(self.pairs[index]) for index in indices.tolist()]
        return self.batch(*(part.to(device) for part in crops_of(cuts, indices, INPUT_SIDE, 1)))

    def batch(self, inputs: Tensor, photos: Tensor, indices: Tensor) -> Batch:
        """From crops on any device to what the networks take."""
        inputs, photos = (to_signed(pixels.permute(0, 3, 1, 2)) for pixels in (inputs, photos))
        return Batch(inputs, photos, inputs[:, :0, ::2, ::2], indices)

    def varied_batch(self, inputs: Tensor, photos: Tensor, indices: Tensor) -> Batch:
        """The same, with any random changes that make the data go further."""
        return self.batch(inputs, photos, indices)

    def show(self, inputs: Tensor) -> Tensor:
        """The generator's inputs as pictures for people: (batch, 3, h, w) in [-1, 1]."""
        return inputs

    def first_few(self, device: torch.device) -> Batch:
        return self.whole(torch.arange(min(SHOWN, len(self))), device)

    def showcase(self, device: torch.device) -> Tensor:
        """Inputs whose photos show how far a run has come."""
        return self.first_few(device).inputs

    def texture_masks(self, regions: Tensor) -> Tensor:
        """(batch, masks, h / 2, w / 2): the parts of a photo whose textures make its style."""
        return regions

    def completed(self, colours: Tensor, known: Tensor) -> Tensor:
        """(pairs, regions, 3) colours, with fitting ones for the regions that a pair lacks."""
        return colours

    def subject(self) -> dict[str, Any]:
        """What rendering must know to make inputs."""
        return {"name": "pictures"}

    def fingerprint(self) -> int:
        return sum(zlib.crc32(side.open().tobytes()) for pair in self.pairs for side in pair)


def has_detail(sizes: Iterable[tuple[int, int]]) -> bool:
    """Whether such photos can teach a generator to render twice as large as its input."""
    return median(map(min, sizes)) >= 1.5 * INPUT_SIDE


def _at_most(picture: Image.Image, short_side: int) -> Image.Image:
    factor = min(1, short_side / min(picture.size))
    return picture.resize((round(factor * picture.width), round(factor * picture.height)))
