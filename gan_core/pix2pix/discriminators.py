"""The two patch discriminators. Each gives a score for every patch of a photo, given its input.

Both work in two parts: `look` describes a photo and learns nothing, and `forward` judges the
description. The trainer looks once at each photo and uses the result for every loss.
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm

from ..training.adversarial import Scores
from .backbone import Backbone
from .generators import LEAK
from .regions import pooled

Views = list[Tensor]
"""A photo, and then its features at ever smaller sizes."""


def patch_head(width_in: int, width: int, strides: tuple[int, ...], scores: int) -> nn.Sequential:
    head = nn.Sequential()
    for stride in strides:
        head.append(spectral_norm(nn.Conv2d(width_in, width, 2 + stride, stride, padding=1)))
        head.append(nn.LeakyReLU(LEAK, inplace=True))
        width_in = width
    return head.append(nn.Conv2d(width, scores, 1))


class Standardiser(nn.Module):
    """Gives each feature of real photos unit deviation, so that all have an equal say."""

    gain: Tensor
    shift: Tensor

    def __init__(self, examples: Tensor) -> None:
        super().__init__()
        deviation, mean = torch.std_mean(examples, dim=(0, 2, 3), keepdim=True)
        self.register_buffer("gain", 1 / (deviation + 0.1 * examples.std()))
        self.register_buffer("shift", -mean * self.gain)

    def forward(self, features: Tensor) -> Tensor:
        return torch.addcmul(self.shift.to(features.dtype), features, self.gain.to(features.dtype))


class ProjectedDiscriminator(nn.Module):
    """Small heads on the pixels and on each stage of a frozen network (Sauer et al., 2021)."""

    # For each view: the head's width as a share of `width`, and the strides of its layers.
    HEADS = ((0.25, (2, 2)), (0.375, (2, 2)), (0.5, (2, 1)), (0.75, (1,)), (1, (1,)), (1, (1,)))

    def __init__(self, channels: int, width: int, backbone: Backbone, photos: Tensor) -> None:
        super().__init__()
        self.backbone = backbone
        self.standardisers = nn.ModuleList(map(Standardiser, backbone(photos)))
        self.heads = nn.ModuleList(
            patch_head(width_in, max(1, round(share * width)), strides, 1 + channels)
            for width_in, (share, strides) in zip([3, *backbone.widths], self.HEADS, strict=False)
        )

    def look(self, photos: Tensor) -> Views:
        stages = zip(self.standardisers, self.backbone(photos), strict=True)
        return [photos, *(standardise(features) for standardise, features in stages)]

    def forward(self, views: Views, inputs: Tensor) -> Scores:
        scores, inputs = [], inputs[..., ::2, ::2]
        for head, view in zip(self.heads, views, strict=True):
            # "Is this real?", plus "is this a real window?" wherever the input says window.
            verdicts = head(view)  # (batch, 1 + channels, rows, columns)
            inputs = pooled(inputs, verdicts.shape[-1])
            scores.append(verdicts[:, 0] + (verdicts[:, 1:] * inputs).sum(dim=1))
        return scores


class PatchDiscriminator(nn.Module):
    """The 70x70 PatchGAN of Isola et al. (2017)."""

    def __init__(self, channels: int, width: int) -> None:
        super().__init__()
        widths = [width, 2 * width, 4 * width, 8 * width]
        self.layers = nn.Sequential(nn.Conv2d(channels + 3, width, 4, 2, 1), nn.LeakyReLU(LEAK))
        for (width_in, width_out), stride in zip(pairwise(widths), (2, 2, 1), strict=True):
            self.layers.append(nn.Conv2d(width_in, width_out, 4, stride, 1, bias=False))
            self.layers.append(nn.BatchNorm2d(width_out))
            self.layers.append(nn.LeakyReLU(LEAK))
        self.layers.append(nn.Conv2d(widths[-1], 1, 4, 1, 1))

    def look(self, photos: Tensor) -> Views:
        return [photos]

    def forward(self, views: Views, inputs: Tensor) -> Scores:
        return [self.layers(torch.cat([inputs, views[0]], dim=1))]  # 30x30 scores at 256 px
