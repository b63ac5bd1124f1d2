"""Telling sky from the street and the house next door. Label maps call them all background."""

import numpy as np
from numpy.typing import NDArray

from .classes import SURROUNDINGS, ClassMap, Part

REACH = 20  # px of house around an opening
OPENINGS = (Part.WINDOW, Part.DOOR, Part.BALCONY, Part.SHUTTER, Part.SHOP)


def with_surroundings(classes: ClassMap) -> ClassMap:
    """Keeps as sky only the background that is neither below the building nor a neighbour."""
    wall = classes == Part.WALL
    tops = np.minimum(_street_level(wall), _neighbours_roofs(classes, wall))
    built_up = np.arange(len(classes))[:, None] >= tops
    return np.where(built_up & (classes == Part.SKY), np.uint8(SURROUNDINGS), classes)


def _street_level(wall: NDArray[np.bool_]) -> float:
    rows = np.flatnonzero(wall.any(axis=1))
    return rows[-1] + 1 if len(rows) else np.inf


def _neighbours_roofs(classes: ClassMap, wall: NDArray[np.bool_]) -> NDArray[np.float64]:
    """A row for each column. An opening with no wall above or below it is in another house."""
    beside = np.flatnonzero(~wall.any(axis=0))
    floating = np.isin(classes[:, beside], OPENINGS)
    tops = np.full(classes.shape[1] + 2 * REACH, np.inf)
    tops[beside + REACH] = np.where(floating.any(axis=0), floating.argmax(axis=0) - REACH, np.inf)
    return np.lib.stride_tricks.sliding_window_view(tops, 2 * REACH + 1).min(axis=1)
