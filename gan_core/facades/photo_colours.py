"""Guessing the colours of wall, trim and windows from a photo that has no labels."""

import numpy as np
from PIL import Image

from ..pictures import PictureSource, open_rgb
from .styles import Colours

SIDE = 96
SHADES = 5
LUMA = np.array([0.3, 0.59, 0.11])


def colours_of_photo(source: PictureSource) -> Colours:
    """The commonest shade is the wall, the darkest the windows, and the lightest the trim."""
    picture = open_rgb(source).resize((SIDE, SIDE), Image.Resampling.NEAREST)
    margin = SIDE // 8  # where sky, street and neighbours are
    pixels = np.asarray(picture)[margin:-margin, margin:-margin].reshape(-1, 3)
    red, green, blue = pixels.astype(int).T
    sky = (blue > red + 25) & (blue >= green) & (blue > 150)
    if sky.mean() < 0.5:  # any more, and it is a blue house
        pixels = pixels[~sky]

    shades = Image.fromarray(pixels[None]).quantize(SHADES, Image.Quantize.MAXCOVERAGE, kmeans=1)
    found = sorted(shades.convert("RGB").getcolors() or [], reverse=True)
    common = [np.array(shade) for count, shade in found if count > 0.03 * len(pixels)]
    windows = min(common, key=LUMA.dot)
    wall, *others = [shade for shade in common if shade is not windows] or [windows]
    chosen = {"wall": wall, "trim": max(others, key=LUMA.dot, default=wall), "windows": windows}
    return {region: f"#{bytes(shade.tolist()).hex()}" for region, shade in chosen.items()}
