"""Pictures as they travel between a page and Python. Nothing here touches the disk."""

from base64 import b64decode, b64encode
from io import BytesIO
from math import inf

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gan_core import InputError
from gan_core.facades.classes import ClassMap
from gan_core.pictures import FORMATS, open_picture, open_rgb

from .sketches.shapes import input_size

MAX_UPLOAD = 16 * 2**20  # bytes
MAX_BODY = 2**19  # of whatever is not an upload
MAX_KEPT_SIDE = 2048


def unpacked_classes(runs: bytes, width: int, height: int) -> ClassMap:
    """From pairs of bytes: a class id, and how many pixels in a row have it."""
    ids, lengths = (np.frombuffer(runs[start::2], np.uint8) for start in (0, 1))
    if len(ids) != len(lengths) or lengths.sum() != width * height:
        raise InputError(f"the class map's runs do not add up to {width}x{height} pixels")
    return ids.repeat(lengths).reshape(height, width)


def decoded(file: bytes, max_pixels: float = inf) -> Image.Image:
    """An uploaded picture. A large one is thinned out, which blends no label colours."""
    try:
        opened = Image.open(BytesIO(file), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise InputError("the picture has too many pixels") from error
    except Exception as error:  # each format's reader fails in its own way
        raise InputError("this file is damaged, or not a picture") from error
    if opened.width * opened.height > max_pixels:
        raise InputError(f"the picture has more than {max_pixels:,} pixels")
    picture = open_picture(opened)
    picture.thumbnail((MAX_KEPT_SIDE, MAX_KEPT_SIDE), Image.Resampling.NEAREST, reducing_gap=None)
    return picture


def fitted(picture: Image.Image) -> Image.Image:
    """On white paper, at the size that the generator sees."""
    return open_rgb(picture).resize(input_size(*picture.size), Image.Resampling.LANCZOS)


def encoded(picture: Image.Image, file_format: str) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, file_format, quality=90, compress_level=1)
    return buffer.getvalue()


def to_data_url(picture: Image.Image, file_format: str) -> str:
    return f"data:image/{file_format};base64,{b64encode(encoded(picture, file_format)).decode()}"


def from_base64(text: str) -> Image.Image:
    """A picture file in base64, alone or as a data URL."""
    try:
        file = b64decode(text.rpartition(",")[2], validate=True)
    except (ValueError, AttributeError) as error:  # the latter, if it is not even text
        raise InputError("send the picture's file in base64, or as a data URL") from error
    return decoded(file)


def sheet(digits: NDArray[np.uint8], columns: int) -> Image.Image:
    """(n, 28, 28) in rows. Black fills up the last."""
    padded = np.pad(digits, ((0, -len(digits) % columns), (0, 0), (0, 0)))
    rows = np.split(padded, len(padded) // columns)
    return Image.fromarray(np.block([list(row) for row in rows]))


def there_and_back(frames: NDArray[np.uint8], side: int) -> bytes:
    """A looping GIF that rests at both ends."""
    pictures = [Image.fromarray(f).resize((side, side), Image.Resampling.BICUBIC) for f in frames]
    first, *rest = pictures + pictures[-2:0:-1]
    one_way = [600] + [50] * (len(frames) - 2)  # ms
    buffer = BytesIO()
    first.save(
        buffer,
        "gif",
        save_all=True,
        append_images=rest,
        duration=one_way * 2,
        loop=0,
        optimize=False,
    )
    return buffer.getvalue()
