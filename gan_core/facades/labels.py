"""Reading a label map as people save it: any known palette, exact or lossy, alone or in a pair."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..errors import InputError
from ..pictures import PictureSource, name_of, open_picture
from .classes import PALETTES, ClassMap, Part

WHITE = (255, 255, 255)  # unpainted paper counts as sky
IDS = np.array([*Part, Part.SKY], np.uint8)  # of a palette's colours, and then of white

MAX_EXACT_COLOURS = 24  # blurring and compression leave far more than this
NEAR = 48  # a distance in RGB within which a pixel counts as having a label colour
MIN_SHARE_NEAR = 0.5


def read_labels(source: PictureSource) -> ClassMap:
    """The (h, w) CMP class ids, 1 to 12, of a label map or of a side-by-side pair's label half."""
    picture = _on_white(open_picture(source))
    if pair := split_pair(picture):
        picture = pair[1]
    colours = picture.getcolors(MAX_EXACT_COLOURS) or []
    if colours and {colour for _, colour in colours} <= {(int(part),) * 3 for part in Part}:
        return np.array(picture.getchannel(0))  # the ids themselves, saved as greys
    palette = _palette_of(picture)
    if palette is None:
        raise InputError(
            f"{name_of(source)}: not a facade label map: most of it has none of the CMP or "
            "pix2pix label colours, and it does not hold class ids from 1 to 12"
        )
    return _classify(picture, palette, lossy=not colours)


def split_pair(picture: Image.Image) -> tuple[Image.Image, Image.Image] | None:
    """(photo, labels), if just one half of this RGB picture is a label map."""
    width, height = picture.size
    if width % 2 or width < 1.25 * height:
        return None
    left, right = (picture.crop((x, 0, x + width // 2, height)) for x in (0, width // 2))
    for photo, labels in ((left, right), (right, left)):
        if _palette_of(photo) is None and _palette_of(labels) is not None:
            return photo, labels
    return None


def _on_white(picture: Image.Image) -> Image.Image:
    flat = picture.convert("RGB") if not picture.has_transparency_data else None
    if flat is None:
        rgba = picture.convert("RGBA")
        flat = Image.new("RGB", picture.size, WHITE)
        flat.paste(rgba, mask=rgba.getchannel("A").point(lambda alpha: 255 * (alpha >= 128)))
    return flat


def _palette_of(picture: Image.Image) -> str | None:
    """The palette that fits best, if any does. They clash, so no one table can serve them all."""
    sample = np.asarray(picture.resize((48, 48), Image.Resampling.NEAREST)).reshape(-1, 1, 3)
    painted = sample[sample.min(axis=(1, 2)) < 255 - NEAR // 2].astype(np.float32)
    if not len(painted):  # blank, or drawn so sparsely that the sample missed it
        painted = np.asarray(picture).reshape(-1, 1, 3)
        painted = painted[painted.min(axis=(1, 2)) < 255 - NEAR // 2][:4096].astype(np.float32)
    if not len(painted):
        return "pix2pix"
    errors = {
        name: np.linalg.norm(painted - colours, axis=2).min(axis=1)
        for name, colours in PALETTES.items()
    }
    best = min(errors, key=lambda name: errors[name].clip(max=NEAR).mean())
    return best if (errors[best] < NEAR).mean() >= MIN_SHARE_NEAR else None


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
    red, green, blue = (np.asarray(band).astype(np.int32) >> 2 for band in picture.split())
    colours = red << 12 | green << 6 | blue
    choice = nearest[colours]
    if lossy:
        # A blend of two label colours can look like a third. So a pixel may take only
        # a class that fills a solid patch nearby. Exact maps skip this: it erases thin sills.
        bits = np.uint16(1) << choice
        solid = _across_square(np.bitwise_and, bits, radius=1)
        allowed = _across_square(np.bitwise_or, solid, radius=3)
        doubtful = (allowed & bits == 0) & (allowed != 0)
        options = allowed[doubtful][:, None] >> np.arange(len(IDS), dtype=np.uint16) & 1
        choice[doubtful] = np.where(options, distances[colours[doubtful]], np.inf).argmin(axis=1)
    return IDS[choice]


def _across_square(combine: np.ufunc, bits: NDArray[np.uint16], radius: int) -> NDArray[np.uint16]:
    """Combines each pixel with the square around it."""
    for _ in ("rows", "columns"):
        padded = np.pad(bits, ((radius, radius), (0, 0)), mode="edge")
        bits = combine.reduce([padded[k : k + len(bits)] for k in range(2 * radius + 1)]).T
    return bits
