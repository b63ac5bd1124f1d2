"""Painting one part of a photo, for less than the price of the whole.

A convolution looks only at its neighbours, so a part of the photo rests on a slightly larger part
of each feature map on the U-Net's way up. The rest of those maps need not be worked out.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, as for `Image.crop`."""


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
        step = self.scale * 2 ** (level + 1)
        left, top = (torch.sym_max(0, side // step - self.rim) for side in self.box[:2])
        right, bottom = ((side + step - 1) // step + self.rim for side in self.box[2:])
        return times * left, times * top, times * right, times * bottom

    def origin(self, level: int, times: int) -> tuple[int, int]:
        return self.part(level, times)[:2]
