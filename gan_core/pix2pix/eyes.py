"""Describing a photo for the discriminator and the losses. Nothing here learns."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ..devices import fastest_dtype
from .backbones import Backbone

Views = list[Tensor]
"""A photo, and then its features from each stage of each backbone."""


class Standardiser(nn.Module):
    """Gives each feature of real photos unit deviation, so that all have an equal say."""

    def __init__(self, examples: Tensor) -> None:
        super().__init__()
        deviation, mean = torch.std_mean(examples.float(), dim=(0, 2, 3), keepdim=True)
        gain = 1 / (deviation + 0.2 * deviation.median() + 1e-4)
        self.gain, self.shift = gain.to(examples.dtype), (-mean * gain).to(examples.dtype)

    def forward(self, features: Tensor) -> Tensor:
        return torch.addcmul(self.shift, features, self.gain)


class Eyes:
    """With no backbones, as in the paper, they see pixels alone."""

    def __init__(self, backbones: Sequence[Backbone], examples: Tensor) -> None:
        device, dtype = examples.device, fastest_dtype(examples.device)
        self.backbones = [
            backbone.to(device, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
            for backbone in backbones
        ]
        self.standardisers = [Standardiser(features) for features in self._stages(examples)]

    def look(self, photos: Tensor) -> Views:
        stages = zip(self.standardisers, self._stages(photos), strict=True)
        return [photos, *(standardise(features) for standardise, features in stages)]

    def _stages(self, photos: Tensor) -> list[Tensor]:
        return [features for backbone in self.backbones for features in backbone(photos)]
