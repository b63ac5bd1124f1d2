"""The order in which seeds go through the training buildings' looks."""

import torch
from torch import Tensor

from ..pictures import to_signed
from .classes import REGIONS

SUNLIT = {"wall": (222, 186, 134), "windows": (84, 84, 88), "trim": (208, 186, 150)}
GOLDEN_RATIO = (1 + 5**0.5) / 2


def look_order(colours: Tensor) -> list[int]:
    """From (buildings, regions, 3) colours: the most sunlit building, and then all the others."""
    named = colours[:, [list(REGIONS).index(region) for region in SUNLIT]]
    first = (named - to_signed(torch.tensor(list(SUNLIT.values())))).square().sum((1, 2)).argmin()
    # Neighbours in a data set come from one street. These jumps make any few seeds a fair sample.
    return ((torch.arange(len(colours)) - first) * GOLDEN_RATIO % 1).argsort().tolist()
