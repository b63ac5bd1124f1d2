"""The pieces that sketches are built from, and their limits."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from gan_core import InputError
from gan_core.facades.classes import INPUT_SIDE, Part

Shape = dict[str, Any]
Sketch = dict[str, Any]

CANVASES = {
    "Square": (INPUT_SIDE, INPUT_SIDE),
    "Wide": (INPUT_SIDE * 3 // 2, INPUT_SIDE),
    "Tall": (INPUT_SIDE, INPUT_SIDE * 3 // 2),
}
MAX_ASPECT = 4
MAX_SIDE = MAX_ASPECT * INPUT_SIDE
MAX_SHAPES = 5000

# Bottom to top, as they cover each other in the CMP data.
LAYERS = (
    *(Part.SKY, Part.WALL, Part.LEDGE, Part.LINTEL, Part.PILLAR, Part.WINDOW, Part.DOOR),
    *(Part.SILL, Part.SHUTTER, Part.BALCONY, Part.SHOP, Part.ORNAMENT),
)


def input_size(width: int, height: int) -> tuple[int, int]:
    """The size at which a picture of these proportions is drawn on and rendered."""
    short = min(width, height)
    if max(width, height) > MAX_ASPECT * short:
        raise InputError(f"one side of a picture may be at most {MAX_ASPECT} times the other")
    return round(width * INPUT_SIDE / short), round(height * INPUT_SIDE / short)


def box(part: Part, left: int, top: int, width: int, height: int) -> Shape:
    return {"part": part.name.lower(), "box": [left, top, width, height]}


def windows(
    lefts: Iterable[int], tops: Iterable[int], width: int, height: int, *extras: Part
) -> list[Shape]:
    """Rows and columns of windows, each with the same parts around it."""
    shapes = []
    for top, left in product(tops, lefts):
        shutter = width // 2 - 1
        around = {
            Part.LINTEL: [(left - 4, top - 9, width + 8, 6)],
            Part.SILL: [(left - 3, top + height, width + 6, 4)],
            Part.BALCONY: [(left - 7, top + height - 9, width + 14, 15)],
            Part.SHUTTER: [(x, top, shutter, height) for x in (left - shutter, left + width)],
            Part.ORNAMENT: [(left, top + height + 6, width, 7)],
        }
        shapes.append(box(Part.WINDOW, left, top, width, height))
        shapes += [box(part, *place) for part in extras for place in around[part]]
    return shapes


def sketch(size: tuple[int, int], *shapes: Shape) -> Sketch:
    return {"width": size[0], "height": size[1], "shapes": shapes}
