"""Painting one part of a photo, for less than the price of the whole.

A convolution looks only at its neighbours, so a part of the photo rests on a slightly larger part
of each feature map on the U-Net's way up. The rest of those maps need not be worked out.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, as for `Image.crop`."""

# PyTorch compiles a convolution anew for each size of map, which takes longer than running it.
# Parts that keep to a grid come in few sizes.
GRID = 32  # px of the input


def whole_photo(inputs: Tensor, scale: int) -> Box:
    return 0, 0, scale * inputs.shape[3], scale * inputs.shape[2]


def cut(maps: Tensor, box: Box, origin: tuple[int, int] = (0, 0)) -> Tensor:
    """The box, from (..., rows, columns) whose first column and row lie at `origin`."""
    (left, top, right, bottom), (x, y) = box, origin
    return maps[..., top - y : bottom - y, left - x : right - x]


@dataclass(frozen=True)
class Cutout:
    box: Box
    """What is wanted of the photo, in px."""
    scale: int
    """The photo's side over the input's."""
    rim: int
    """How many positions of each feature map are kept around the box."""

    def part(self, level: int, times: int = 1) -> Box:
        """What is needed of this level's maps, as it lies once they are enlarged so many times."""
        step = self.scale * 2 ** (level + 1)  # px of the photo to a position
        cell, margin = max(step, self.scale * GRID), self.rim * step
        left, top = (torch.sym_max(0, side - margin) // cell for side in self.box[:2])
        right, bottom = ((side + margin + cell - 1) // cell for side in self.box[2:])
        size = times * cell // step
        return size * left, size * top, size * right, size * bottom

    def origin(self, level: int, times: int) -> tuple[int, int]:
        return self.part(level, times)[:2]
