"""Opening pictures as people save them, and moving them between PIL and tensors in [-1, 1]."""

from contextlib import suppress
from io import BytesIO
from os import PathLike

import numpy as np
import torch
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from .errors import NAMELESS, InputError

PictureSource = Image.Image | str | PathLike[str]

MAX_PIXELS = 8192 * 8192
WHITE = (255, 255, 255)
# Pillow knows many more, but some of those run other programs, and some are not pictures.
FORMATS = ("PNG", "JPEG", "WEBP", "HEIF", "AVIF", "TIFF", "BMP", "GIF", "PPM")

register_heif_opener()


def name_of(source: PictureSource) -> str:
    return NAMELESS if isinstance(source, Image.Image) else str(source)


def open_picture(source: PictureSource) -> Image.Image:
    """The decoded picture, the right way up."""
    try:
        if isinstance(source, Image.Image):
            return _decode(source)
        with Image.open(source, formats=FORMATS) as picture:
            return _decode(picture)
    except UnidentifiedImageError as error:
        raise InputError(f"{name_of(source)}: empty, or not a picture") from error
    except Exception as error:  # each format's decoder fails in its own way
        cause = str(getattr(error, "strerror", "") or error).strip()
        raise InputError(f"{name_of(source)}: {cause}") from error


def _decode(picture: Image.Image) -> Image.Image:
    if not 0 < picture.width * picture.height <= MAX_PIXELS:
        size = f"{picture.width}x{picture.height}"
        raise ValueError(f"{size} pixels; a picture may have from 1 to {MAX_PIXELS:,}")
    return ImageOps.exif_transpose(picture)


def open_rgb(source: PictureSource, blend: bool = True) -> Image.Image:
    """The picture as a viewer shows it on white paper, in 8-bit sRGB.

    Without `blend`, a half-transparent pixel is either kept or dropped.
    """
    picture = _in_eight_bits(open_picture(source))
    if not picture.has_transparency_data:
        return _in_srgb(picture)
    picture = picture.convert("RGBA")
    alpha = picture.getchannel("A")
    paper = Image.new("RGB", picture.size, WHITE)
    paper.paste(_in_srgb(picture), mask=alpha if blend else alpha.point([0] * 128 + [255] * 128))
    return paper


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow would clip deep greys to white, and not scale them."""
    if picture.mode[0] not in "IF":
        return picture
    greys = np.nan_to_num(np.asarray(picture))
    if greys.max() > 255:  # smaller numbers are class ids, or 8 bits in a wider box
        greys = greys / 257
    elif picture.mode == "F" and greys.max() <= 1:
        greys = greys * 255
    return Image.fromarray(greys.round().clip(0, 255).astype(np.uint8))


def _in_srgb(picture: Image.Image) -> Image.Image:
    """Phones save Display P3, and print shops CMYK. A profile says what their numbers mean."""
    profile = picture.info.get("icc_profile")
    if profile and picture.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):  # viewers ignore a damaged profile too
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB")
            picture = converted or picture
            del picture.info["icc_profile"]
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def to_signed(pixels: torch.Tensor) -> torch.Tensor:
    """0..255 to [-1, 1]."""
    return pixels / 127.5 - 1


def to_bytes(values: torch.Tensor) -> torch.Tensor:
    """[-1, 1] to uint8 on the CPU."""
    exact = values.to(torch.float32, copy=True)
    return exact.mul_(127.5).add_(128).clamp_(0, 255).to(torch.uint8).cpu()


def to_picture(values: torch.Tensor) -> Image.Image:
    """(3, h, w) in [-1, 1] to an RGB picture."""
    return Image.fromarray(np.ascontiguousarray(to_bytes(values.permute(1, 2, 0)).numpy()))
