"""Buildings to start from."""

from gan_core.facades.classes import Part

from .shapes import CANVASES, box, sketch, windows

SQUARE, WIDE, TALL = CANVASES.values()

EXAMPLES = {
    "Town house": sketch(
        SQUARE,
        box(Part.WALL, 0, 22, 256, 234),
        box(Part.LEDGE, 0, 22, 256, 14),
        *windows(range(20, 240, 49), [54], 19, 30, Part.LINTEL, Part.SILL),
        *windows([20, 216], [118], 19, 38, Part.LINTEL, Part.SILL, Part.ORNAMENT),
        *windows([69, 118, 167], [118], 19, 44, Part.LINTEL, Part.BALCONY),
        box(Part.LEDGE, 0, 176, 256, 7),
        *windows([20, 69, 167, 216], [199], 19, 32, Part.SILL),
        box(Part.LINTEL, 108, 190, 39, 7),
        box(Part.DOOR, 113, 200, 29, 56),
    ),
    "Palace": sketch(
        SQUARE,
        box(Part.WALL, 0, 16, 256, 240),
        box(Part.LEDGE, 0, 16, 256, 20),
        *(box(Part.PILLAR, left, 38, 10, 134) for left in range(3, 256, 48)),
        *windows(range(23, 240, 48), [52], 18, 28, Part.SILL, Part.ORNAMENT),
        *windows(range(23, 240, 48), [116], 18, 46, Part.LINTEL, Part.BALCONY),
        box(Part.LEDGE, 0, 172, 256, 10),
        *windows([23, 71, 167, 215], [200], 18, 32, Part.LINTEL, Part.SILL),
        *(box(Part.PILLAR, left, 184, 9, 72) for left in (100, 147)),
        box(Part.DOOR, 113, 196, 30, 60),
    ),
    "Cottage": sketch(
        SQUARE,
        box(Part.WALL, 24, 84, 208, 172),
        box(Part.LEDGE, 16, 72, 224, 14),
        *windows([52, 117, 182], [110], 22, 34, Part.SHUTTER, Part.SILL),
        *windows([52, 182], [186], 22, 34, Part.SHUTTER, Part.SILL),
        box(Part.LINTEL, 108, 180, 40, 7),
        box(Part.DOOR, 113, 190, 30, 66),
    ),
    "High street": sketch(
        SQUARE,
        box(Part.WALL, 0, 0, 256, 256),
        box(Part.LEDGE, 0, 0, 256, 12),
        *windows(range(16, 250, 42), [32, 86, 140], 16, 29, Part.LINTEL, Part.SILL),
        box(Part.LEDGE, 0, 186, 256, 8),
        box(Part.SHOP, 10, 204, 92, 48),
        box(Part.SHOP, 154, 204, 92, 48),
        box(Part.DOOR, 116, 206, 24, 50),
    ),
    "Flats": sketch(
        SQUARE,
        box(Part.WALL, 20, 14, 216, 242),
        box(Part.LEDGE, 16, 10, 224, 8),
        *windows([36, 202], range(30, 230, 45), 18, 22, Part.SILL),
        *windows([80, 146], range(30, 190, 45), 30, 29, Part.BALCONY),
        box(Part.DOOR, 110, 216, 36, 40),
    ),
    "Town hall": sketch(
        WIDE,
        box(Part.WALL, 0, 58, 384, 198),
        box(Part.WALL, 118, 20, 148, 60),
        box(Part.LEDGE, 0, 56, 384, 12),
        box(Part.LEDGE, 112, 14, 160, 10),
        box(Part.ORNAMENT, 170, 32, 44, 17),
        *(box(Part.PILLAR, left, 70, 10, 98) for left in range(121, 260, 44)),
        *windows([16, 52, 88, 280, 316, 352], [98], 16, 42, Part.LINTEL, Part.SILL, Part.ORNAMENT),
        *windows([139, 183, 227], [98], 18, 54, Part.LINTEL, Part.BALCONY),
        box(Part.LEDGE, 0, 168, 384, 9),
        *windows([16, 52, 88, 140, 228, 280, 316, 352], [197], 16, 34, Part.LINTEL, Part.SILL),
        box(Part.DOOR, 176, 194, 32, 62),
    ),
    "Tower": sketch(
        TALL,
        box(Part.WALL, 36, 26, 184, 358),
        box(Part.LEDGE, 28, 18, 200, 14),
        *windows([60, 176], range(56, 280, 64), 20, 34, Part.LINTEL, Part.SILL),
        *windows([117], range(56, 280, 64), 22, 40, Part.LINTEL, Part.BALCONY),
        box(Part.LEDGE, 36, 302, 184, 8),
        *(box(Part.SHOP, left, 324, 52, 52) for left in (48, 156)),
        box(Part.DOOR, 114, 322, 28, 62),
    ),
}
