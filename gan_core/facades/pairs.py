"""Facades as Pix2Pix training data, held in memory."""

import zlib
from statistics import median
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from ..pix2pix.losses import region_means
from ..pix2pix.pairs import Batch
from ..pix2pix.scales import shrunk
from .augment import Building, cut, random_size, recoloured, sky_colours, under_open_sky, uniform
from .classes import ID_COUNT, INPUT_SIDE, SURROUNDINGS, TRIM, Part
from .clutter import without_clutter
from .encoding import CHANNELS, encode, look_up, one_hot_table


class PaperFacades:
    """Label pictures and photos as they are, enlarged to 286 px, cropped and flipped."""

    encoding = "picture"
    scale = 1

    def __init__(self, buildings: list[Building]) -> None:
        self.buildings = buildings
        self.channels = CHANNELS[self.encoding]

    def __len__(self) -> int:
        return len(self.buildings)

    def random_batch(self, count: int, size: int) -> Batch:
        indices = torch.randint(len(self), (count,))
        crops = [self.random_crop(self.buildings[index], size) for index in indices]
        crops = [(p.flip(1), c.flip(1)) if uniform() < 0.5 else (p, c) for p, c in crops]
        photos, classes = (torch.stack(parts) for parts in zip(*crops, strict=True))
        return self.batch(*self.vary(photos.permute(0, 3, 1, 2) / 255, classes.long()), indices)

    def whole(self, index: int) -> Batch:
        photo, classes = cut(self.buildings[index], INPUT_SIDE, self.scale, INPUT_SIDE, INPUT_SIDE)
        photos = photo[None].permute(0, 3, 1, 2) / 255
        return self.batch(photos, classes[None].long(), torch.tensor([index]))

    def random_crop(self, building: Building, size: int) -> tuple[Tensor, Tensor]:
        return cut(building, size, self.scale, 286, 286)

    def vary(self, photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
        return photos, classes

    def batch(self, photos: Tensor, classes: Tensor, indices: Tensor) -> Batch:
        photos = 2 * photos - 1
        regions = look_up(one_hot_table(photos), classes)
        inputs = encode(self.encoding, classes, _colours(photos, regions))
        return Batch(inputs, photos, regions, indices)

    def show(self, batch: Batch) -> Tensor:
        present, index = batch.regions.max(dim=1)
        classes = (index + 1) * present.long()
        return encode("picture", classes, present.new_zeros(len(classes), ID_COUNT, 3))

    def texture_masks(self, batch: Batch) -> Tensor:
        groups = ([Part.WALL, *TRIM], [Part.WINDOW])
        return torch.stack([batch.regions[:, [p - 1 for p in g]].sum(dim=1) for g in groups], dim=1)

    def fingerprint(self) -> int:
        return sum(zlib.crc32(building.classes.tobytes()) for building in self.buildings)

    def subject(self) -> tuple[dict[str, Any], dict[str, Tensor]]:
        bank = {"colours": self.building_colours()}
        return {"name": "facades", "encoding": self.encoding}, bank

    def building_colours(self) -> Tensor:
        """(buildings, ids, 3): each building's colours, made up for the parts that it lacks."""
        measured, seen = [], []
        for pair in map(self.whole, range(len(self))):
            measured.append(_colours(pair.photos, pair.regions)[0])
            seen.append(_grouped(pair.regions)[0].sum(dim=(1, 2))[GROUP_OF] >= 32)
        colours, known = (torch.stack(measured) + 1) / 2, torch.stack(seen)[..., None]
        # A missing part is as much lighter or darker than the wall as that part usually is.
        usual = ((colours * known).sum(dim=0) + 0.5) / (known.sum(dim=0) + 1)
        wall = torch.where(known, colours, usual)[:, Part.WALL, None]
        colours = torch.where(known, colours, (wall * usual / usual[Part.WALL]).clamp(max=0.95))
        colours[:, Part.SKY] = sky_colours(colours[:, Part.WALL].mean(dim=1).mul(1.4).clamp(max=1))
        return 2 * colours - 1


class FastFacades(PaperFacades):
    """Class maps with colours, without clutter, and varied to cover what people draw."""

    encoding = "classes"

    def __init__(self, buildings: list[Building]) -> None:
        super().__init__([self.tidied(building) for building in buildings])
        # Photos with the detail for it teach the generator to render twice as large.
        self.scale = 2 if median(min(b.photo.size) for b in buildings) >= 1.5 * INPUT_SIDE else 1

    @staticmethod
    def tidied(building: Building) -> Building:
        classes = without_clutter(building.photo, np.asarray(building.classes))
        classes[classes == Part.SKY] = SURROUNDINGS
        return Building(building.photo, Image.fromarray(classes))

    def random_crop(self, building: Building, size: int) -> tuple[Tensor, Tensor]:
        return cut(building, size, self.scale, *random_size(building))

    def vary(self, photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
        return under_open_sky(recoloured(photos, classes), classes)


def _colours(photos: Tensor, regions: Tensor) -> Tensor:
    """(batch, ids, 3): each class's mean colour, and grey for void."""
    photos = shrunk(photos, photos.shape[-1] // regions.shape[-1])
    return region_means(photos, _grouped(regions))[:, GROUP_OF]


GROUPS = [[Part.WALL], [Part.WINDOW], list(TRIM), [Part.DOOR], [Part.SKY]]
GROUP_OF = [next((n for n, g in enumerate(GROUPS) if i in g), 0) for i in range(ID_COUNT)]


def _grouped(regions: Tensor) -> Tensor:
    members = torch.tensor([[float(i in g) for g in GROUPS] for i in range(1, ID_COUNT)])
    return (regions.permute(0, 2, 3, 1) @ members).permute(0, 3, 1, 2)
