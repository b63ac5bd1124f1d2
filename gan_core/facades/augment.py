"""Making a few hundred photos cover what people draw: other sizes, other colours, open sky."""

from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from .classes import ID_COUNT, INPUT_SIDE, SURROUNDINGS, TRIM, VOID, Part
from .encoding import look_up

ZOOM_SHARE = 0.25
RECOLOUR_SHARE = 0.4
SKY_SHARE = 0.4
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


def recoloured(photos: Tensor, classes: Tensor) -> Tensor:
    """Repaints wall, trim, windows, doors and shutters in some photos. Pixels are in [0, 1]."""
    count = len(photos)
    gains = torch.ones(count, ID_COUNT, 3)
    for parts, tint in [
        ((VOID, *Part), 0.16),
        ((Part.WINDOW,), 0.1),
        (TRIM, 0.08),
        ((Part.DOOR, Part.SHUTTER), 0.2),
    ]:
        shade = 0.04 + 0.12 * torch.randn(count, 1, 1)
        gains[:, list(parts)] *= torch.exp(shade + tint * torch.randn(count, 1, 3))
    gains[torch.rand(count) >= RECOLOUR_SHARE] = 1
    gain = F.interpolate(look_up(gains, classes), photos.shape[2:], mode="bilinear")
    # Scales the shadows and leaves white white, where a plain product would clip.
    return photos * gain / (1 + photos**2 * (gain - 1))


def sky_colours(clearness: Tensor) -> Tensor:
    """(n,) from 0, overcast, to 1, clear, to (n, 3) colours in [0, 1]."""
    return torch.lerp(torch.tensor(OVERCAST), torch.tensor(CLEAR), clearness[:, None])


def under_open_sky(photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
    """Paints sky over the surroundings in some photos. Few of them show any beside the wall."""
    count = len(photos)
    is_sky = (classes == SURROUNDINGS) & (torch.rand(count, 1, 1) < SKY_SHARE)
    sky = sky_colours(torch.rand(count))[..., None, None]
    cover = F.interpolate(is_sky[:, None].float(), photos.shape[2:], mode="bilinear")
    return torch.lerp(photos, sky, cover), classes.masked_fill(is_sky, Part.SKY)
