"""Cutting training pictures to size. This is the part of a step that always runs on the CPU."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from ..data.shelf import Shelved
from ..threads import in_parallel


class Pair(NamedTuple):
    input: Shelved
    """RGB, or in mode L, a class id for each pixel."""
    photo: Shelved


class Cut(NamedTuple):
    pair: Pair
    box: tuple[float, float, float, float] = (0, 0, 1, 1)
    """Left, top, right and bottom, as shares of the width and height."""
    mirrored: bool = False


class Crops(NamedTuple):
    inputs: Tensor
    """uint8 (batch, h, w, 3), or (batch, h, w) class ids."""
    photos: Tensor
    """uint8 (batch, h * scale, w * scale, 3)."""
    indices: Tensor
    """(batch,): which pair each was cut from."""


def uniform(low: float = 0, high: float = 1) -> float:
    return low + (high - low) * torch.rand(()).item()


def random_cut(pair: Pair, across: float, down: float, mirror: bool) -> Cut:
    """Any part of the pair that has these shares of its width and height."""
    across, down = min(1, across), min(1, down)
    left, top = uniform(0, 1 - across), uniform(0, 1 - down)
    box = (left, top, min(1, left + across), min(1, top + down))
    return Cut(pair, box, mirrored=mirror and uniform() < 0.5)


def crops_of(cuts: Sequence[Cut], indices: Tensor, size: int, scale: int) -> Crops:
    inputs = in_parallel(lambda cut: _pixels(cut.pair.input, cut, size), cuts)
    photos = in_parallel(lambda cut: _pixels(cut.pair.photo, cut, size * scale), cuts)
    return Crops(torch.from_numpy(np.stack(inputs)), torch.from_numpy(np.stack(photos)), indices)


def _pixels(shelved: Shelved, cut: Cut, side: int) -> np.ndarray:
    picture, (width, height), (left, top, right, bottom) = shelved.open(), shelved.size, cut.box
    box = left * width, top * height, right * width, bottom * height
    resampling = Image.Resampling.NEAREST if picture.mode == "L" else Image.Resampling.BICUBIC
    picture = picture.resize((side, side), resampling, box)
    if cut.mirrored:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return np.asarray(picture)
