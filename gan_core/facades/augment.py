"""Making a few hundred photos cover what people draw: other sizes, other colours, open sky."""

from io import BytesIO

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from ..devices import constant
from ..pix2pix.crops import uniform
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
from .encoding import look_up, membership
from .labels import read_labels

ZOOM_SHARE = 0.15
RECOLOUR_SHARE = 0.15
SKY_SHARE = 0.3
RAGGED_SHARE = 0.3
# Parts that are repainted together, and how far their hue may stray.
TINTS = {
    (VOID, *Part): 0.16,
    (Part.WINDOW,): 0.1,
    TRIM: 0.08,
    (Part.DOOR, Part.SHUTTER): 0.25,
}
REPAINTED, STRAYS = membership(TINTS), torch.tensor(list(TINTS.values()))[:, None]
OVERCAST, CLEAR = torch.tensor([0.9, 0.91, 0.94]), torch.tensor([0.36, 0.57, 0.87])


def random_size(width: int, height: int) -> tuple[float, float]:
    """About the usual size and mildly stretched, or zoomed in, as people draw large windows."""
    detail = (width * height) ** 0.5 / INPUT_SIDE
    zoom = uniform(1.2, max(1.5, min(2.5, detail))) if uniform() < ZOOM_SHARE else 1
    return INPUT_SIDE * zoom * uniform(0.95, 1.2), INPUT_SIDE * zoom * uniform(0.95, 1.2)


def ragged(classes: Image.Image) -> ClassMap:
    """The classes as they read back from a small JPEG, whose frayed edges are not to be painted."""
    size, saved = (INPUT_SIDE, INPUT_SIDE), BytesIO()
    label_picture(np.asarray(classes)).resize(size, Image.Resampling.BILINEAR).save(saved, "jpeg")
    return resized(read_labels(Image.open(saved)), *classes.size)


def recoloured(photos: Tensor, classes: Tensor) -> Tensor:
    """Repaints wall, trim, windows and doors in some photos. Pixels are in [0, 1]."""
    count, device = len(photos), photos.device
    lightness, hue = torch.randn(count, len(TINTS), 4, device=device).split([1, 3], dim=2)
    changes = 0.04 + 0.12 * lightness + constant(STRAYS, device) * hue
    gains = (constant(REPAINTED, device) @ changes * _some(photos, RECOLOUR_SHARE)).exp()
    own_rows = classes + ID_COUNT * torch.arange(count, device=device)[:, None, None]
    gain = _stretched(look_up(gains.flatten(0, 1), own_rows), photos)
    # Scales the shadows and leaves white white, where a plain product would clip.
    return photos * gain / (1 + photos**2 * (gain - 1))


def sky_colours(clearness: Tensor) -> Tensor:
    """(n, 1, h, w) from 0, overcast, to 1, clear, to (n, 3, h, w) colours in [0, 1]."""
    ends = (constant(colour, clearness.device)[:, None, None] for colour in (OVERCAST, CLEAR))
    return torch.lerp(*ends, clearness)  # type: ignore[call-overload]


def under_open_sky(photos: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
    """Paints sky over the surroundings in some photos. Few show any of their own."""
    behind = (classes == SURROUNDINGS) & _some(photos, SKY_SHARE)
    clearness = torch.rand_like(photos[:, :1, :1, :1]) * (1 - _haze(photos))
    sky = _stretched(sky_colours(clearness), photos)
    photos = torch.lerp(photos, sky, _stretched(behind[:, None].float(), photos))
    return photos, classes.masked_fill(behind, Part.SKY)


def _haze(photos: Tensor) -> Tensor:
    """(batch, 1, 64, 64): thin, wide clouds."""
    layers = (
        F.interpolate(torch.randn_like(photos[:, :1, : 2 * n, :n]), 64, mode="bicubic") / n
        for n in (3, 7, 15)
    )
    return 0.45 * torch.sigmoid(5 * sum(layers, torch.zeros_like(photos[:, :1, :1, :1])) - 1.5)


def _some(photos: Tensor, share: float) -> Tensor:
    """(batch, 1, 1): true for about this share of the photos."""
    return torch.rand(len(photos), 1, 1, device=photos.device) < share


def _stretched(maps: Tensor, photos: Tensor) -> Tensor:
    return F.interpolate(maps, photos.shape[2:], mode="bilinear")
