"""Things to do with one handwriting, which is one latent: write a number, or morph a digit."""

import re

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from ..errors import InputError, whole_number
from ..pictures import to_bytes
from .model import DigitModel
from .networks import SIDE

MAX_CHARACTERS = 16
WOBBLE = 0.3  # of a latent's usual size: nobody writes the same 0 twice
GAP = 3  # px between digits
INK = 64  # anything darker is paper


def write_number(model: DigitModel, latent: ArrayLike, text: str) -> NDArray[np.uint8]:
    """(28, width): the digits of the text side by side, each as wide as its ink."""
    if not re.fullmatch(rf"[0-9 ]{{0,{MAX_CHARACTERS}}}", text):
        raise InputError(f"a number may have up to {MAX_CHARACTERS} digits and spaces")
    latents = _checked(model, latent) + WOBBLE * model.latents(len(text), seed=1)
    pictures = model.draw(latents, np.array([*text.replace(" ", "0")], int))
    gap = np.zeros((SIDE, GAP), np.uint8)
    pieces = [gap]
    for character, picture in zip(text, pictures, strict=True):
        pieces += [np.tile(gap, 2) if character == " " else _trimmed(picture), gap]
    return np.hstack(pieces)


@torch.inference_mode()
def morph(
    model: DigitModel, latent: ArrayLike, first: int, last: int, frames: int
) -> NDArray[np.uint8]:
    """(frames, 28, 28): the generator is asked for less of one digit and more of the other."""
    latents = torch.tensor(_checked(model, latent)).expand(frames, -1)
    ends = [whole_number("a morph's digit", digit, 0, model.classes - 1) for digit in (first, last)]
    start, end = torch.eye(model.classes)[ends]
    wishes = start.lerp(end, torch.linspace(0, 1, frames)[:, None])
    inputs = torch.cat([latents, wishes], dim=1).to(model.device)
    return to_bytes(model.generator.layers(inputs[..., None, None]))[:, 0].numpy()


def _checked(model: DigitModel, latent: ArrayLike) -> NDArray[np.float32]:
    if not model.classes:
        raise InputError("these weights are unconditional, so no digit can be asked for")
    latent = np.asarray(latent, np.float32)
    if latent.shape != (model.latent_size,) or not np.isfinite(latent).all():
        raise InputError(f"a handwriting is a row of {model.latent_size} finite latents")
    return latent


def _trimmed(picture: NDArray[np.uint8]) -> NDArray[np.uint8]:
    inked = np.flatnonzero(picture.max(axis=0) > INK)
    return picture[:, max(inked[0] - 1, 0) : inked[-1] + 2] if len(inked) else picture
