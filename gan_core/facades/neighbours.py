"""Telling sky from the house next door. Label maps call both of them background."""

import numpy as np

from .classes import SURROUNDINGS, ClassMap, Part

REACH = 20  # px of house around an opening
OPENINGS = (Part.WINDOW, Part.DOOR, Part.BALCONY, Part.SHUTTER, Part.SHOP)


def with_neighbours(classes: ClassMap) -> ClassMap:
    """Puts a house behind any opening that has no wall above or below it."""
    beside = np.flatnonzero(~(classes == Part.WALL).any(axis=0))
    floating = np.isin(classes[:, beside], OPENINGS)
    if not floating.any():
        return classes
    height, width = classes.shape
    tops = np.full(width + 2 * REACH, np.inf)
    tops[beside + REACH] = np.where(floating.any(axis=0), floating.argmax(axis=0) - REACH, np.inf)
    roofs = np.lib.stride_tricks.sliding_window_view(tops, 2 * REACH + 1).min(axis=1)
    house = (np.arange(height)[:, None] >= roofs) & (classes == Part.SKY)
    return np.where(house, np.uint8(SURROUNDINGS), classes)
