"""Judging photos that are larger than their inputs, without paying for all their pixels."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .pairs import Batch

CLOSE_UP_EVERY = 3


def shrunk(photos: Tensor, scale: int) -> Tensor:
    return F.avg_pool2d(photos, scale)


def afar_and_close(batch: Batch, generated: Tensor) -> tuple[Batch, Tensor]:
    """Every photo shrunk to its input's size, and then the middle of a few at full size."""
    side = batch.inputs.shape[-1]
    scale = generated.shape[-1] // side
    if scale == 1:
        return batch, generated

    def middle(pictures: Tensor) -> Tensor:
        margin = (pictures.shape[-1] - pictures.shape[-1] // scale) // 2
        return pictures[::CLOSE_UP_EVERY, :, margin:-margin, margin:-margin]

    def of_maps(maps: Tensor) -> Tensor:
        return torch.cat([maps, F.interpolate(middle(maps), side)])

    def of_photos(photos: Tensor) -> Tensor:
        return torch.cat([shrunk(photos, scale), middle(photos)])

    indices = torch.cat([batch.indices, batch.indices[::CLOSE_UP_EVERY]])
    both = Batch(of_maps(batch.inputs), of_photos(batch.photos), of_maps(batch.regions), indices)
    return both, of_photos(generated)
