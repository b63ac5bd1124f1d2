"""Buildings to start from, as the rectangles that the pad would make."""

from typing import Any

from gan_core.facades.classes import INPUT_SIDE, Part

Shape = dict[str, Any]


def box(part: Part, left: int, top: int, width: int, height: int) -> Shape:
    corners = [[left, top], [left + width - 1, top + height - 1]]
    return {"tool": "rectangle", "part": part.value, "points": corners}


def windows(lefts: range, tops: range, width: int, height: int, *extras: Part) -> list[Shape]:
    """Rows and columns of windows, each with the same parts around it."""
    shapes = []
    for top in tops:
        for left in lefts:
            around = {
                Part.LINTEL: [(left - 4, top - 9, width + 8, 6)],
                Part.SILL: [(left - 3, top + height, width + 6, 4)],
                Part.BALCONY: [(left - 7, top + height - 9, width + 14, 15)],
                Part.SHUTTER: [(left - 9, top, 9, height), (left + width, top, 9, height)],
                Part.ORNAMENT: [(left, top + height + 6, width, 7)],
            }
            shapes.append(box(Part.WINDOW, left, top, width, height))
            shapes += [box(part, *place) for part in extras for place in around[part]]
    return shapes


def sketch(*shapes: Shape) -> dict[str, Any]:
    return {"width": INPUT_SIDE, "height": INPUT_SIDE, "shapes": shapes}


BLANK = sketch(box(Part.WALL, 0, 0, INPUT_SIDE, INPUT_SIDE))

EXAMPLES = {
    "Town house": sketch(
        box(Part.WALL, 0, 22, 256, 234),
        box(Part.LEDGE, 0, 22, 256, 14),
        *windows(range(20, 240, 49), range(54, 55), 19, 30, Part.LINTEL, Part.SILL),
        *windows(
            range(20, 240, 196), range(118, 119), 19, 38, Part.LINTEL, Part.SILL, Part.ORNAMENT
        ),
        *windows(range(69, 200, 49), range(118, 119), 19, 44, Part.LINTEL, Part.BALCONY),
        box(Part.LEDGE, 0, 176, 256, 7),
        *windows(range(20, 100, 49), range(199, 200), 19, 32, Part.SILL),
        *windows(range(167, 240, 49), range(199, 200), 19, 32, Part.SILL),
        box(Part.LINTEL, 108, 190, 39, 7),
        box(Part.DOOR, 113, 200, 29, 56),
    ),
    "Palace": sketch(
        box(Part.WALL, 0, 16, 256, 240),
        box(Part.LEDGE, 0, 16, 256, 20),
        *(box(Part.PILLAR, left, 38, 10, 134) for left in range(3, 256, 48)),
        *windows(range(23, 240, 48), range(52, 53), 18, 28, Part.SILL, Part.ORNAMENT),
        *windows(range(23, 240, 48), range(116, 117), 18, 46, Part.LINTEL, Part.BALCONY),
        box(Part.LEDGE, 0, 172, 256, 10),
        *windows(range(23, 100, 48), range(200, 201), 18, 32, Part.LINTEL, Part.SILL),
        *windows(range(167, 240, 48), range(200, 201), 18, 32, Part.LINTEL, Part.SILL),
        *(box(Part.PILLAR, left, 184, 9, 72) for left in (100, 147)),
        box(Part.DOOR, 113, 196, 30, 60),
    ),
    "Cottage": sketch(
        box(Part.WALL, 24, 84, 208, 172),
        box(Part.LEDGE, 16, 72, 224, 14),
        *windows(range(52, 220, 65), range(110, 111), 22, 34, Part.SHUTTER, Part.SILL),
        *windows(range(52, 220, 130), range(186, 187), 22, 34, Part.SHUTTER, Part.SILL),
        box(Part.LINTEL, 108, 180, 40, 7),
        box(Part.DOOR, 113, 190, 30, 66),
    ),
    "High street": sketch(
        *BLANK["shapes"],
        box(Part.LEDGE, 0, 0, 256, 12),
        *windows(range(16, 250, 42), range(32, 180, 54), 16, 29, Part.LINTEL, Part.SILL),
        box(Part.LEDGE, 0, 186, 256, 8),
        box(Part.SHOP, 10, 204, 92, 48),
        box(Part.SHOP, 154, 204, 92, 48),
        box(Part.DOOR, 116, 206, 24, 50),
    ),
    "Flats": sketch(
        box(Part.WALL, 20, 14, 216, 242),
        box(Part.LEDGE, 16, 10, 224, 8),
        *windows(range(36, 220, 166), range(30, 230, 45), 18, 22, Part.SILL),
        *windows(range(80, 170, 66), range(30, 190, 45), 30, 29, Part.BALCONY),
        box(Part.DOOR, 110, 216, 36, 40),
    ),
}
