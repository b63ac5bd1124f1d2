"""Judging photos that are twice as large as their inputs, without paying for all their pixels."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .pairs import Batch

CLOSE_UP_EVERY = 4


def afar_and_close(batch: Batch, generated: Tensor) -> tuple[Batch, Tensor]:
    """Every photo shrunk to its input's size, and then the middle of a few at full size."""
    if generated.shape[2:] == batch.inputs.shape[2:]:
        return batch, generated
    indices = torch.cat([batch.indices, batch.indices[::CLOSE_UP_EVERY]])
    both = Batch(_of_maps(batch.inputs), _of_photos(batch.photos), _of_maps(batch.regions), indices)
    return both, _of_photos(generated)


def _of_maps(maps: Tensor) -> Tensor:
    return torch.cat([maps, F.interpolate(_middles(maps), scale_factor=2)])


def _of_photos(photos: Tensor) -> Tensor:
    return torch.cat([F.avg_pool2d(photos, 2), _middles(photos)])


def _middles(pictures: Tensor) -> Tensor:
    margin = pictures.shape[-1] // 4
    return pictures[::CLOSE_UP_EVERY, :, margin:-margin, margin:-margin]
