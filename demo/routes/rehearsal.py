"""Painting a box of every size once, before a drag needs it.

The first box of a size takes twice as long as the next, which would make the first drag stutter.
"""

from functools import partial
from itertools import product

import numpy as np

from gan_core import FacadeModel
from gan_core.facades.classes import Part
from gan_core.pix2pix.cutouts import GRID
from gan_core.pix2pix.generators import INPUT_SIDE, FastGenerator

from ..studio import painter


class Rehearsal:
    def __init__(self, model: FacadeModel) -> None:
        self._render = partial(model.render, np.full((INPUT_SIDE, INPUT_SIDE), Part.WALL))
        scale, has_cutouts = model.pix2pix.scale, isinstance(model.pix2pix.generator, FastGenerator)
        sides = range(1, scale * INPUT_SIDE, scale * GRID) if has_cutouts else ()
        self._sizes_left = product(sides, sides)

    async def go_on(self) -> None:
        """One box at a time, so that a visitor's photo waits for one at most."""
        for width, height in self._sizes_left:
            await painter.do(partial(self._render, box=(0, 0, width, height)))
