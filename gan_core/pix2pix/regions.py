"""Averaging over parts of a picture, which both the style and a loss are made of."""

import torch.nn.functional as F
from torch import Tensor


def region_means(view: Tensor, regions: Tensor) -> Tensor:
    """(batch, regions, features). Regions of a few pixels, or none, fade to zero."""
    size = min(view.shape[2:], regions.shape[2:])
    pixels, masks = (pooled(maps, size[1]).flatten(2).float() for maps in (view, regions))
    return (masks @ pixels.mT) / masks.sum(dim=2, keepdim=True).clamp(min=4)


def pooled(maps: Tensor, width: int) -> Tensor:
    factor = maps.shape[-1] // width
    return maps if factor == 1 else F.avg_pool2d(maps, factor)
