"""A Pix2Pix that was trained on ordinary pictures, such as edges."""

import numpy as np
import torch
from PIL import Image

from ..pictures import PictureSource, name_of, open_rgb, to_signed
from ..weights import Weights
from .model import Pix2Pix


class PictureModel:
    def __init__(self, weights: Weights, device: torch.device) -> None:
        self.pix2pix = Pix2Pix(weights, device)
        self.squares = weights.settings["subject"].get("squares", False)
        """Whether it was trained on pictures that were squeezed into squares."""

    def render(self, picture: PictureSource, seed: int = 0, size: int | None = None) -> Image.Image:
        """A photo with the picture's proportions. `size` is its short side in px."""
        pix2pix, opened = self.pix2pix, open_rgb(picture)
        width, height = pix2pix.input_size(name_of(picture), *opened.size, size)
        seen = opened.resize((min(width, height),) * 2 if self.squares else (width, height))
        inputs = to_signed(torch.from_numpy(np.array(seen))[None].permute(0, 3, 1, 2))
        inputs = inputs.to(pix2pix.device, pix2pix.dtype)
        photo = pix2pix.translate(inputs, pix2pix.colours[0], look=0, seed=seed)
        return photo.resize((width * pix2pix.scale, height * pix2pix.scale))
