"""Opening pictures, and moving them between PIL and tensors in [-1, 1]."""

from os import PathLike

import numpy as np
import torch
from PIL import Image, ImageOps, UnidentifiedImageError

from .errors import InputError

PictureSource = Image.Image | str | PathLike[str]

MAX_PIXELS = 8192 * 8192


def name_of(source: PictureSource) -> str:
    return "the picture" if isinstance(source, Image.Image) else str(source)


def open_picture(source: PictureSource) -> Image.Image:
    """The decoded picture, the right way up."""
    try:
        if isinstance(source, Image.Image):
            return _decode(source)
        with Image.open(source) as picture:
            return _decode(picture)
    except UnidentifiedImageError as error:
        raise InputError(f"{name_of(source)}: empty, or not a picture") from error
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{name_of(source)}: {getattr(error, 'strerror', '') or error}") from error


def _decode(picture: Image.Image) -> Image.Image:
    if not 0 < picture.width * picture.height <= MAX_PIXELS:
        size = f"{picture.width}x{picture.height}"
        raise ValueError(f"{size} pixels; a picture may have from 1 to {MAX_PIXELS:,}")
    return ImageOps.exif_transpose(picture)


def to_signed(pixels: torch.Tensor) -> torch.Tensor:
    """0..255 to [-1, 1]."""
    return pixels / 127.5 - 1


def to_bytes(values: torch.Tensor) -> torch.Tensor:
    """[-1, 1] to uint8 on the CPU."""
    return values.float().mul(127.5).add_(128).clamp_(0, 255).to("cpu", torch.uint8)


def to_picture(values: torch.Tensor) -> Image.Image:
    """(3, h, w) in [-1, 1] to an RGB picture."""
    return Image.fromarray(np.ascontiguousarray(to_bytes(values).permute(1, 2, 0).numpy()))


def grid(pictures: torch.Tensor, columns: int) -> Image.Image:
    """(n, 1 or 3, h, w) in [-1, 1], laid out in rows."""
    from torchvision.utils import make_grid  # slow to import, and rendering does not need it

    return to_picture(make_grid(pictures.float(), nrow=columns, pad_value=-1))
