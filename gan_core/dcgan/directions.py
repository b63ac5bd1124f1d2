"""Directions in the latent space that mean something, found by watching what the digits do."""

import numpy as np
from numpy.typing import NDArray

from .model import DigitModel
from .networks import SIDE

PROBES = 1000
NAMES = ("slant", "thickness", "width", "height")


def measure(pictures: NDArray[np.uint8]) -> NDArray[np.float64]:
    """(n, 4): each digit's slant, stroke thickness, width and height, from where its ink lies."""
    ink = pictures / 255 + 1e-9
    share = ink / ink.sum(axis=(1, 2), keepdims=True)

    def mean(values: NDArray[np.number]) -> NDArray[np.float64]:
        return (share * values).sum(axis=(1, 2), keepdims=True)

    y, x = (axis - mean(axis) for axis in np.indices((SIDE, SIDE)))
    slant = -mean(x * y) / mean(y * y)
    outline = np.hypot(*np.gradient(ink, axis=(1, 2))).sum(axis=(1, 2), keepdims=True)
    thickness = 2 * ink.sum(axis=(1, 2), keepdims=True) / (outline + 1e-9)
    upright_width, height = np.sqrt(mean((x + slant * y) ** 2)), np.sqrt(mean(y * y))
    return np.hstack([slant, thickness, upright_width, height])[..., 0]


def find_directions(model: DigitModel) -> NDArray[np.float32]:
    """Unit rows: one for each of `NAMES`, then the rest by how much they change the picture."""
    classes = min(model.classes, 10) or 1
    latents, digits = model.latents(PROBES), np.arange(PROBES) % classes
    pictures = model.draw(latents, digits)
    # The digit is a regressor too, or a 1's narrowness would drown the latents' effect.
    causes = np.hstack([latents, np.eye(classes)[digits]])
    effects = np.linalg.lstsq(causes, measure(pictures), rcond=None)[0][: model.latent_size]
    named = effects.T / (np.linalg.norm(effects, axis=0)[:, None] + 1e-12)

    others = np.linalg.svd(named)[2][len(NAMES) :]  # all that leaves those four alone
    pixels = pictures.reshape(PROBES, -1) / 255
    groups = [digits == digit for digit in range(classes)]
    changes = np.hstack([latents[group].T @ _centred(pixels[group]) for group in groups])
    ranked = np.linalg.svd(others @ changes, full_matrices=False)[0].T @ others
    return np.vstack([named, ranked]).astype(np.float32)


def _centred(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    return rows - rows.mean(axis=0)
