"""A trained Pix2Pix, ready to turn an input into a photo."""

import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from ..devices import fastest_dtype
from ..pictures import to_picture
from ..seeds import normal
from ..weights import Weights
from .generators import build_generator, style_of


class Pix2Pix:
    def __init__(self, weights: Weights, device: torch.device) -> None:
        self.device, self.dtype = device, fastest_dtype(device)
        generator = weights.fill(
            lambda: build_generator(**weights.settings["generator"]), "generator"
        )
        self.generator = generator.to(device, self.dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        bank = weights.group("bank")
        self.colours, self.textures = bank["colours"], bank["textures"]  # of each training photo
        self.scale: int = generator.scale
        """The photo's side as a multiple of the input's."""

    @torch.inference_mode()
    def translate(self, inputs: Tensor, colours: Tensor, look: int, seed: int) -> Image.Image:
        """The photo for one (1, channels, h, w) input, with the textures of one training photo."""
        height, width = inputs.shape[2:]
        multiple = self.generator.multiple
        if height % multiple or width % multiple:
            inputs = F.pad(inputs, (0, -width % multiple, 0, -height % multiple), mode="replicate")
        noise = normal(seed, 1, *self.generator.noise_shape(*inputs.shape[2:]))
        style = style_of(colours[None], self.textures[look, None])
        photo = self.generator(inputs, style.to(inputs), noise.to(inputs), self.scale)
        return to_picture(photo[0, :, : height * self.scale, : width * self.scale])
