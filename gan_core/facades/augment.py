"""Making a few hundred photos cover what people draw: other sizes, other colours, open sky."""

from io import BytesIO
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from .classes import (
    ID_COUNT,
    INPUT_SIDE,
    SURROUNDINGS,
    TRIM,
    VOID,
    ClassMap,
    Part,
    label_picture,
    resized,
)
from .encoding import look_up
from .labels import read_labels

ZOOM_SHARE = 0.12
RECOLOUR_SHARE = 0.15
SKY_SHARE = 0.3
RAGGED_SHARE = 0.3
# Parts that are repainted together, and how far their hue may stray.
TINTS = [
    ((VOID, *Part), 0.16),
    ((Part.WINDOW,), 0.1),
    (TRIM, 0.08),
    ((Part.DOOR, Part.SHUTTER), 0.2),
]
OVERCAST, CLEAR = (0.92, 0.93, 0.95), (0.42, 0.62, 0.88)


class Building(NamedTuple):
    photo: Image.Image
    classes: Image.Image


def uniform(low: float = 0, high: float = 1) -> float:
    return low + (high - low) * torch.rand(()).item()


def cut(
    building: Building, size: int, scale: int, across: float, down: float
) -> tuple[Tensor, Tensor]:
    """A random crop of `size` px, as if the labels were `across` by `down`: pixels and ids."""
    width, height = building.photo.size
    crop_width, crop_height = width * min(1, size / across), height * min(1, size / down)
    left, top = uniform(0, width - crop_width), uniform(0, height - crop_height)
    box = (left, top, min(width, left + crop_width), min(height, top + crop_height))
    photo = building.photo.resize((size * scale, size * scale), Image.Resampling.BICUBIC, box)
    classes = building.classes.resize((size, size), Image.Resampling.NEAREST, box)
    return torch.from_numpy(np.array(photo)), torch.from_numpy(np.array(classes))


def random_size(building: Building) -> tuple[float, float]:
    """About the usual size and mildly stretched, or zoomed in, as people draw large windows."""
    detail = (building.photo.width * building.photo.height) ** 0.5 / INPUT_SIDE
    zoom = uniform(1.2, max(1.5, min(2.5, detail))) if uniform() < ZOOM_SHARE else 1
    return INPUT_SIDE * zoom * uniform(0.95, 1.2), INPUT_SIDE * zoom * uniform(0.95, 1.2)


def ragged(classes: Image.Image) -> ClassMap:
    """The classes as they read back from a small JPEG, whose frayed edges are not to be painted."""
    size, saved = (INPUT_SIDE, INPUT_SIDE), BytesIO()
    label_picture(np.asarray(classes)).resize(size, Image.Resampling.BILINEAR).save(saved, "jpeg")
    return resized(read_labels(Image.open(saved)), *classes.size)


def recoloured(photos: Tensor, classes: Tensor) -> Tensor:
    """Repaints wall, trim, windows and doors in some photos, in place. Pixels are in [0, 1]."""
    for photo, ids in zip(photos.split(1), classes.split(1), strict=True):
        if uniform() < RECOLOUR_SHARE:
            gains = torch.ones(ID_COUNT, 3)
            for parts, tint in TINTS:
                gains[list(parts)] *= torch.exp(
                    0.04 + 0.12 * torch.randn(1) + tint * torch.randn(3)
                )
            gain = _stretched(look_up(gains, ids), photo)
            # Scales the shadows and leaves white white, where a plain product would clip.
            photo *= gain / (1 + photo**2 * (gain - 1))
    return photos


def sky_colours(clearness: Tensor) -> Tensor:
    """(n,) from 0, overcast, to 1, clear, to (n, 3) colours in [0, 1]."""
    return torch.lerp(torch.tensor(OVERCAST), torch.tensor(CLEAR), clearness[:, None])


def under_open_sky(photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
    """Paints sky over the surroundings in some photos, in place. Few show any of their own."""
    for photo, ids in zip(photos.split(1), classes.split(1), strict=True):
        if uniform() < SKY_SHARE and (behind := ids == SURROUNDINGS).any():
            sky = sky_colours(torch.rand(1))[..., None, None]
            photo.lerp_(sky, _stretched(behind[None].float(), photo))
            ids[behind] = Part.SKY
    return photos, classes


def _stretched(maps: Tensor, photo: Tensor) -> Tensor:
    return F.interpolate(maps, photo.shape[2:], mode="bilinear")
