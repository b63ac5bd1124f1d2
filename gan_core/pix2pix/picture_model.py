"""A Pix2Pix that was trained on ordinary pictures, such as edges."""

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from ..pictures import PictureSource, name_of, open_rgb, to_picture, to_signed
from ..seeds import seed_tensor
from ..weights import Weights
from .model import Pix2Pix


class PictureModel:
    def __init__(
        self, weights: Weights, device: torch.device, dtype: torch.dtype | None = None
    ) -> None:
        self.pix2pix = Pix2Pix(weights, device, dtype)
        self.squares = weights.settings["subject"].get("squares", False)
        """Whether it was trained on pictures that were squeezed into squares."""

    @torch.inference_mode()
    def render(self, picture: PictureSource, seed: int = 0, size: int | None = None) -> Image.Image:
        """A photo with the picture's proportions. `size` is its short side in px."""
        pix2pix, opened = self.pix2pix, open_rgb(picture)
        width, height = pix2pix.input_size(name_of(picture), *opened.size, size)
        seen = opened.resize((min(width, height),) * 2 if self.squares else (width, height))
        photo = to_picture(self.paint(torch.from_numpy(np.array(seen)), seed_tensor(seed)))
        return photo.resize((width * pix2pix.scale, height * pix2pix.scale))

    def paint(self, pixels: Tensor, seed: Tensor) -> Tensor:
        """From uint8 (h, w, 3) to the photo in [-1, 1]. The in-browser version runs this too."""
        pix2pix = self.pix2pix
        inputs = to_signed(pixels[None].permute(0, 3, 1, 2)).to(pix2pix.device, pix2pix.dtype)
        return pix2pix.paint(inputs, pix2pix.colours[0], torch.tensor([0]), seed)
