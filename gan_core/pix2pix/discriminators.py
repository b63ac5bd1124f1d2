"""The two patch discriminators. Each gives a score for every patch of a photo, given its input.

Both work in two parts: `look` describes a photo and learns nothing, and `forward` judges the
description. The trainer looks once at each photo and uses the result for every loss.
"""

from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm

from ..training.adversarial import Scores
from .backbone import Backbone
from .generators import LEAK

Views = list[Tensor]
"""A photo, and then its features at ever smaller sizes."""


def patch_head(width_in: int, width: int, strides: tuple[int, ...], scores: int) -> nn.Sequential:
    head = nn.Sequential()
    for stride in strides:
        head.append(spectral_norm(nn.Conv2d(width_in, width, 2 + stride, stride, padding=1)))
        head.append(nn.LeakyReLU(LEAK, inplace=True))
        width_in = width
    return head.append(spectral_norm(nn.Conv2d(width, scores, 1)))


class ProjectedDiscriminator(nn.Module):
    """Small heads on the pixels and on each stage of a frozen network (Sauer et al., 2021)."""

    # For each view: the head's width as a share of `width`, and the strides of its layers.
    HEADS = ((0.25, (2, 2)), (0.375, (2, 2)), (0.5, (2, 1)), (0.75, (1,)), (1, (1,)), (1, (1,)))
    gains: Tensor

    def __init__(self, channels: int, width: int, backbone: Backbone, photos: Tensor) -> None:
        super().__init__()
        self.backbone = backbone
        # Features of unit deviation on real photos give every head and loss an equal say.
        self.register_buffer("gains", torch.stack([1 / view.std() for view in backbone(photos)]))
        self.heads = nn.ModuleList(
            patch_head(width_in, max(1, round(share * width)), strides, 1 + channels)
            for width_in, (share, strides) in zip([3, *backbone.widths], self.HEADS, strict=False)
        )

    def look(self, photos: Tensor) -> Views:
        features = self.backbone(photos)
        return [photos, *(view * gain for view, gain in zip(features, self.gains, strict=True))]

    def forward(self, views: Views, inputs: Tensor) -> Scores:
        scores = []
        for head, view in zip(self.heads, views, strict=True):
            # "Is this real?", plus "is this a real window?" wherever the input says window.
            verdicts = head(view)  # (batch, 1 + channels, rows, columns)
            inputs = F.adaptive_avg_pool2d(inputs, verdicts.shape[2:])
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
