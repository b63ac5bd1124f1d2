"""Finding what a photo's labels call a building, but is not one.

In the data, a stretch of wall without windows is usually hidden by a tree. A generator that
learns this paints bushes on every plain drawing, so such pixels are marked as void.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from .classes import VOID, ClassMap, Part, resized

SIZE = 256  # the lengths below are in pixels of a picture this large
BARE = 21  # between windows that are closer than this, a wall may keep its stains


def without_clutter(photo: Image.Image, classes: ClassMap) -> ClassMap:
    pixels = np.asarray(photo.resize((SIZE, SIZE), Image.Resampling.BOX), np.float32)
    clutter = _blank_corners(pixels)
    clutter |= _hidden_wall(pixels, (resized(classes, SIZE, SIZE) == Part.WALL) & ~clutter)
    return np.where(resized(clutter.astype(np.uint8), *photo.size), np.uint8(VOID), classes)


def _blank_corners(pixels: NDArray[np.float32]) -> NDArray[np.bool_]:
    """The flat black or grey wedges that straightening a photo left at its border."""
    blank = (pixels.max(axis=2) < 20) | (np.abs(pixels - 128).max(axis=2) < 5)
    brightness = pixels.mean(axis=2)
    flat = blank & (ndimage.morphological_gradient(brightness, size=3) < 5)
    border = np.pad(np.zeros((SIZE - 2, SIZE - 2), bool), 1, constant_values=True)
    wedges = ndimage.binary_propagation(flat & border, mask=flat)
    return ndimage.binary_dilation(wedges | (blank & border), iterations=3)


def _hidden_wall(pixels: NDArray[np.float32], wall: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Patches of bare wall that are far darker than the rest, or of another hue."""
    if not wall.any():
        return wall
    smooth = ndimage.uniform_filter(pixels, size=(3, 3, 1)) + 8
    ratio = smooth / np.median(smooth[wall], axis=0)
    brightness = ratio.mean(axis=2)
    odd = (brightness < 0.62) | (np.ptp(ratio, axis=2) > 0.35 * brightness)
    # Thin shadows and drainpipes belong on a wall, and the opening lets them stay.
    patches = ndimage.binary_opening(odd & wall, np.ones((5, 5)))
    bare = ndimage.maximum_filter(ndimage.minimum_filter(wall, BARE), BARE)
    return ndimage.binary_dilation(patches, iterations=4) & bare
