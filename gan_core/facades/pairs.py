"""Facades as Pix2Pix training data, held in memory."""

import zlib
from statistics import median
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from ..pix2pix.pairs import Batch
from ..pix2pix.regions import region_means
from . import augment
from .augment import Building, cut, uniform
from .classes import ID_COUNT, INPUT_SIDE, REGIONS, SURROUNDINGS, VOID, Part
from .clutter import without_clutter
from .encoding import ENCODINGS, look_up

WALL, WINDOWS, TRIM, SKY = map(list(REGIONS).index, ("wall", "windows", "trim", "sky"))
IN_REGION = torch.tensor([[float(i in ids) for ids in REGIONS.values()] for i in range(ID_COUNT)])


class PaperFacades:
    """Label pictures and photos as they are, enlarged to 286 px, cropped and flipped."""

    encoding = "picture"
    region_count = len(REGIONS)
    scale = 1

    def __init__(self, buildings: list[Building]) -> None:
        self.buildings = buildings
        self.channels = ENCODINGS[self.encoding].shape[1]

    def __len__(self) -> int:
        return len(self.buildings)

    def random_batch(self, count: int, size: int, scale: int) -> Batch:
        indices = torch.randint(len(self), (count,))
        crops = [self.random_crop(index, size, scale) for index in indices.tolist()]
        crops = [(p.flip(1), c.flip(1)) if uniform() < 0.5 else (p, c) for p, c in crops]
        photos, classes = (torch.stack(parts) for parts in zip(*crops, strict=True))
        return self.batch(*self.vary(photos.permute(0, 3, 1, 2) / 255, classes.long()), indices)

    def whole(self, index: int) -> Batch:
        photo, classes = cut(self.buildings[index], INPUT_SIDE, 1, INPUT_SIDE, INPUT_SIDE)
        photos = photo[None].permute(0, 3, 1, 2) / 255
        return self.batch(photos, classes[None].long(), torch.tensor([index]))

    def random_crop(self, index: int, size: int, scale: int) -> tuple[Tensor, Tensor]:
        return cut(self.buildings[index], size, scale, 286, 286)

    def vary(self, photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
        return photos, classes

    def batch(self, photos: Tensor, classes: Tensor, indices: Tensor) -> Batch:
        inputs = look_up(ENCODINGS[self.encoding], classes)
        return Batch(inputs, 2 * photos - 1, look_up(IN_REGION, classes[:, ::2, ::2]), indices)

    def show(self, batch: Batch) -> Tensor:
        return batch.inputs

    def texture_masks(self, batch: Batch) -> Tensor:
        regions = batch.regions
        return torch.stack([regions[:, WALL] + regions[:, TRIM], regions[:, WINDOWS]], dim=1)

    def fingerprint(self) -> int:
        return sum(zlib.crc32(building.classes.tobytes()) for building in self.buildings)

    def subject(self) -> tuple[dict[str, Any], Tensor]:
        return {"name": "facades", "encoding": self.encoding}, self.building_colours()

    def building_colours(self) -> Tensor:
        """(buildings, regions, 3): each building's colours, made up for the parts that it lacks."""
        measured, seen = [], []
        for pair in map(self.whole, range(len(self))):
            measured.append(region_means(pair.photos, pair.regions))
            seen.append(pair.regions.sum(dim=(2, 3)) >= 8)
        colours, known = (torch.cat(measured) + 1) / 2, torch.cat(seen)[..., None]
        # A missing part is as much lighter or darker than the wall as that part usually is.
        usual = ((colours * known).sum(dim=0) + 0.5) / (known.sum(dim=0) + 1)
        wall = torch.where(known, colours, usual)[:, WALL, None]
        colours = torch.where(known, colours, (wall * usual / usual[WALL]).clamp(max=0.95))
        colours[:, SKY] = augment.sky_colours(colours[:, WALL].mean(dim=1).mul(1.4).clamp(max=1))
        return 2 * colours - 1


class FastFacades(PaperFacades):
    """One-hot class maps, without clutter, and varied to cover what people draw."""

    encoding = "classes"

    def __init__(self, buildings: list[Building]) -> None:
        tidied = [self.tidied(building) for building in buildings]
        super().__init__([exact for exact, _ in tidied])
        self.ragged = [ragged for _, ragged in tidied]
        # Photos with the detail for it teach the generator to render twice as large.
        self.scale = 2 if median(min(b.photo.size) for b in buildings) >= 1.5 * INPUT_SIDE else 1

    @staticmethod
    def tidied(building: Building) -> tuple[Building, Building]:
        """The building with its exact classes, and with ragged ones."""
        exact = without_clutter(building.photo, np.asarray(building.classes))
        ragged = np.where(exact == VOID, exact, augment.ragged(building.classes))
        for classes in (exact, ragged):
            classes[classes == Part.SKY] = SURROUNDINGS
        photo = building.photo
        return Building(photo, Image.fromarray(exact)), Building(photo, Image.fromarray(ragged))

    def random_crop(self, index: int, size: int, scale: int) -> tuple[Tensor, Tensor]:
        building = (self.ragged if uniform() < augment.RAGGED_SHARE else self.buildings)[index]
        return cut(building, size, scale, *augment.random_size(building))

    def vary(self, photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
        return augment.under_open_sky(augment.recoloured(photos, classes), classes)

    def show(self, batch: Batch) -> Tensor:
        return look_up(ENCODINGS["picture"], batch.inputs.argmax(dim=1))
