"""Telling sky from the street and the house next door. Label maps call them all background."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .classes import SURROUNDINGS, Part
from .encoding import look_up, membership

REACH = 20  # px of house around an opening
OPENINGS = (Part.WINDOW, Part.DOOR, Part.BALCONY, Part.SHUTTER, Part.SHOP)
KINDS = membership([(Part.WALL,), OPENINGS])
NEVER = 1e6  # a row that no picture reaches


def with_surroundings(classes: Tensor) -> Tensor:
    """Keeps as sky only the background that is neither below the building nor a neighbour."""
    rows = torch.arange(classes.shape[0], dtype=torch.float32)[:, None]
    wall, opening = look_up(KINDS, classes[None])[0].contiguous()
    street = (wall * (rows + 1)).amax(dim=(0, 1))
    street = torch.where(street > 0, street, NEVER)
    # An opening with no wall above or below it is in another house, whose roof is a little higher.
    floating = opening * (1 - wall.amax(dim=0))
    highest = (rows + NEVER * (1 - floating)).amin(dim=0)
    roofs = (
        -F.max_pool2d(-highest[None, None, None], (1, 2 * REACH + 1), 1, (0, REACH))[0, 0] - REACH
    )
    built_up = rows >= torch.minimum(street, roofs)
    return torch.where(built_up & (classes == int(Part.SKY)), SURROUNDINGS, classes)
