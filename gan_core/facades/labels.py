"""Reading a label map as people save it: any known palette, exact or lossy, alone or in a pair."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..errors import InputError
from ..pictures import WHITE, PictureSource, name_of, open_rgb
from .classes import PALETTES, ClassMap, Part

IDS = np.array([*Part, Part.SKY], np.uint8)  # of a palette's colours, and of unpainted paper

GREY_IDS = {(int(part),) * 3 for part in Part}

MAX_EXACT_COLOURS = 24  # blurring and compression leave far more than this
NEAR = 48  # a distance in RGB within which a pixel counts as having a label colour
MIN_SHARE_NEAR = 0.5


def read_labels(source: PictureSource) -> ClassMap:
    """The (h, w) CMP class ids, 1 to 12, of a label map or of a side-by-side pair's label half."""
    picture = _label_half(open_rgb(source, blend=False))
    colours = picture.getcolors(MAX_EXACT_COLOURS) or []
    if colours and {colour for _, colour in colours} <= GREY_IDS:
        return np.array(picture.getchannel(0))
    palette = _palette_of(picture)
    if palette is None:
        raise InputError(
            f"{name_of(source)}: not a facade label map: most of it has none of the CMP or "
            "pix2pix label colours, and it does not hold class ids from 1 to 12"
        )
    return _classify(picture, palette, lossy=not colours)


def shows_a_building(picture: Image.Image) -> bool:
    """Whether this is a facade's label map, and not merely something red or blue on white."""
    try:
        counts = np.bincount(read_labels(picture).ravel(), minlength=max(Part) + 1)
    except InputError:
        return False
    return bool(counts[Part.WALL] > 0.1 * counts.sum() and counts[Part.WALL + 1 :].any())


def _label_half(picture: Image.Image) -> Image.Image:
    """The half of a side-by-side pair that is a label map. Any other picture stays whole."""
    width, height = picture.size
    if width < 1.25 * height:
        return picture
    left, right = (picture.crop((x, 0, x + width // 2, height)) for x in (0, width - width // 2))
    for photo, labels in ((left, right), (right, left)):
        if _palette_of(photo) is None and _palette_of(labels) is not None:
            return labels
    return picture


def _palette_of(picture: Image.Image) -> str | None:
    """The palette that fits best, if any does. They clash, so no one table can serve them all."""
    counts, colours = _painted(picture.resize((48, 48), Image.Resampling.NEAREST))
    if not len(counts):  # blank, or drawn so sparsely that the sample missed it
        counts, colours = _painted(picture)
    if not len(counts):
        return "pix2pix"
    errors = {
        name: np.linalg.norm(colours[:, None] - palette, axis=2).min(axis=1)
        for name, palette in PALETTES.items()
    }
    best = min(errors, key=lambda name: errors[name].clip(max=NEAR) @ counts)
    return best if (errors[best] < NEAR) @ counts >= MIN_SHARE_NEAR * counts.sum() else None


def _painted(picture: Image.Image) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """How often each colour occurs, and the colours, leaving out unpainted paper."""
    limit = min(picture.width * picture.height, 2**18)
    found: Any = picture.getcolors(limit) or [(1, (0, 0, 0))]  # so many are no label colours
    table = np.array([(count, *colour) for count, colour in found], np.float32)
    table = table[table[:, 1:].min(axis=1) < 255 - NEAR // 2]
    return table[:, 0], table[:, 1:]


@cache
def _distances(palette: str) -> tuple[NDArray[np.float32], NDArray[np.uint8]]:
    """For each RGB colour of 6 bits a channel: how far each label colour is, and the nearest."""
    # Lossy formats keep brightness sharp and smear colour, so brightness counts for more.
    to_weighted_ycc = np.array([[0.9, 1.76, 0.34], [-0.17, -0.33, 0.5], [0.5, -0.42, -0.08]])
    cube = (np.indices((64, 64, 64)).reshape(3, -1).T * 4 + 1.5) @ to_weighted_ycc.T
    colours = np.vstack([PALETTES[palette], WHITE]) @ to_weighted_ycc.T
    # Squared distance, less the part that is the same for every label colour.
    distances = ((colours**2).sum(axis=1) - 2 * cube @ colours.T).astype(np.float32)
    return distances, distances.argmin(axis=1).astype(np.uint8)


def _classify(picture: Image.Image, palette: str, lossy: bool) -> ClassMap:
    distances, nearest = _distances(palette)
    packed = np.frombuffer(picture.tobytes("raw", "RGBX"), "<i4").reshape(picture.size[::-1])
    colours = (packed & 0xFC) << 10 | (packed & 0xFC00) >> 4 | (packed & 0xFC0000) >> 18
    choice = nearest.take(colours)
    if lossy:
        # A blend of two label colours can look like a third. So a pixel may take only
        # a class that fills a solid patch nearby. Exact maps skip this: it erases thin sills.
        bits = np.uint16(1) << choice
        solid = _across_square(np.bitwise_and, bits, radius=1)
        allowed = _across_square(np.bitwise_or, solid, radius=3)
        doubtful = (allowed & bits == 0) & (allowed != 0)
        options = allowed[doubtful][:, None] >> np.arange(len(IDS), dtype=np.uint16) & 1
        choice[doubtful] = np.where(options, distances[colours[doubtful]], np.inf).argmin(axis=1)
    return IDS.take(choice)


def _across_square(combine: np.ufunc, bits: NDArray[np.uint16], radius: int) -> NDArray[np.uint16]:
    """Combines each pixel with the square around it."""
    for _ in ("rows", "columns"):
        padded = np.pad(bits, ((radius, radius), (0, 0)), mode="edge")
        bits = combine.reduce([padded[k : k + len(bits)] for k in range(2 * radius + 1)]).T
    return bits
