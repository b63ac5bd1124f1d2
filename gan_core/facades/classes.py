"""The twelve classes of the CMP Facade Database, and the colours that label maps give them."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..pix2pix import generators

ClassMap = NDArray[np.uint8]
"""(h, w) class ids."""

INPUT_SIDE = generators.INPUT_SIDE
"""The short side, in px, at which the generator sees a building."""


class Part(IntEnum):
    """CMP's class ids, under plain names."""

    SKY = 1  # CMP: background
    WALL = 2  # CMP: facade
    WINDOW = 3
    DOOR = 4
    LINTEL = 5  # CMP: cornice
    SILL = 6
    BALCONY = 7
    SHUTTER = 8  # CMP: blind
    ORNAMENT = 9  # CMP: deco
    LEDGE = 10  # CMP: molding
    PILLAR = 11
    SHOP = 12


# Two more ids are the generator's alone.
VOID = 0  # what is never to be drawn: a tree, or a photo's blank corner
SURROUNDINGS = 13  # what a photo really shows behind its building
ID_COUNT = 14

TRIM = (Part.LINTEL, Part.SILL, Part.ORNAMENT, Part.LEDGE, Part.PILLAR)

# The parts whose colours a style names.
REGIONS = {
    "wall": (Part.WALL,),
    "windows": (Part.WINDOW,),
    "trim": TRIM,
    "doors": (Part.DOOR,),
    "sky": (Part.SKY,),
}


def _palette(colours: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(colours), np.uint8).reshape(len(Part), 3)


# Each is (12, 3), in the order of `Part`.
PALETTES = {
    "cmp": _palette(
        "0000aa 0000ff 0055ff 00aaff 00ffff 55ffaa aaff55 ffff00 ffaa00 ff5500 ff0000 aa0000"
    ),
    "pix2pix": _palette(
        "0000de 0030ff 0080ff 01cfff 22fee2 70fd91 c0ff3f fdf006 ff9f02 fd5001 fb0102 ae0001"
    ),
    "affinelayer": _palette(
        "0006d9 0d3dfb 0075ff 00c9ff 1dffdd 68f898 b8ff38 eeed28 ff9204 ff4401 f60001 a50000"
    ),
}

# (ID_COUNT, 3): the pix2pix colours by id, with black void and surroundings as background.
LABEL_COLOURS = np.vstack([np.zeros(3, np.uint8), PALETTES["pix2pix"], PALETTES["pix2pix"][0]])


def label_picture(classes: ClassMap) -> Image.Image:
    """The class map in pix2pix colours."""
    return Image.fromarray(LABEL_COLOURS[classes])


def resized(classes: ClassMap, width: int, height: int) -> ClassMap:
    return np.array(Image.fromarray(classes).resize((width, height), Image.Resampling.NEAREST))
