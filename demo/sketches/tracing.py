"""From a label map to rectangles that paint exactly the same, so that it can be edited."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from gan_core import InputError
from gan_core.facades.classes import ClassMap, resized

from .shapes import LAYERS, MAX_SHAPES, Shape, Sketch, box, input_size, sketch

Mask = NDArray[np.bool_]


def trace(classes: ClassMap) -> Sketch:
    """The label map as a sketch, at the size at which the generator sees it."""
    width, height = input_size(*classes.shape[::-1])
    shapes = list(islice(_shapes(resized(classes, width, height)), MAX_SHAPES + 1))
    if len(shapes) > MAX_SHAPES:
        raise InputError(f"this label map is too speckled: it needs over {MAX_SHAPES:,} shapes")
    return sketch((width, height), *shapes)


def _shapes(classes: ClassMap) -> Iterator[Shape]:
    for layer, part in enumerate(LAYERS[1:], start=1):  # bare canvas is sky
        # A rectangle may reach under whatever is painted later, as a window does under its balcony.
        allowed = np.isin(classes, LAYERS[layer:])
        regions, _ = ndimage.label(classes == part)
        for number, place in enumerate(ndimage.find_objects(regions), start=1):
            for left, top, width, height in _cover(regions[place] == number, allowed[place]):
                yield box(part, place[1].start + left, place[0].start + top, width, height)


def _cover(needed: Mask, allowed: Mask) -> Iterator[tuple[int, int, int, int]]:
    """Rectangles of allowed pixels that together hold all the needed ones."""
    if allowed.all():
        yield 0, 0, needed.shape[1], needed.shape[0]
        return
    while needed.any():
        top, left = divmod(int(needed.argmax()), needed.shape[1])
        width = _leading(allowed[top, left:])
        height = _leading(allowed[top:, left : left + width].min(axis=1))
        needed[top : top + height, left : left + width] = False
        yield left, top, width, height


def _leading(flags: Mask) -> int:
    """How many are true before the first that is not."""
    return int(np.append(flags, False).argmin())
