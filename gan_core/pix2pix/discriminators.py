"""The two patch discriminators. Each scores every patch of a photo, given the photo's input."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm

from ..training.adversarial import Scores
from .eyes import Views
from .generators import LEAK
from .regions import pooled


def patch_head(width_in: int, width: int, strides: tuple[int, ...], scores: int) -> nn.Sequential:
    head = nn.Sequential()
    for stride in strides:
        head.append(spectral_norm(nn.Conv2d(width_in, width, 2 + stride, stride, padding=1)))
        head.append(nn.LeakyReLU(LEAK, inplace=True))
        width_in = width
    return head.append(nn.Conv2d(width, scores, 1))


class ProjectedDiscriminator(nn.Module):
    """Small heads on the pixels and on each stage of frozen networks (Sauer et al., 2021)."""

    # By how many times smaller than the photo a view is: its head's share of `width`, and strides.
    HEADS = {1: (0.25, (2, 2)), 2: (0.375, (2, 2)), 4: (0.5, (2, 1)), 8: (0.75, (1,))}
    COARSE_HEAD = (1, (1,))

    def __init__(self, channels: int, width: int, example: Views) -> None:
        super().__init__()
        self.heads = nn.ModuleList()
        for view in example:
            shrink = example[0].shape[-1] // view.shape[-1]
            share, strides = self.HEADS.get(shrink, self.COARSE_HEAD)
            head_width = max(1, round(share * width))
            self.heads.append(patch_head(view.shape[1], head_width, strides, 1 + channels))

    def forward(self, views: Views, inputs: Tensor) -> Scores:
        verdicts = [head(view) for head, view in zip(self.heads, views, strict=True)]
        inputs_at = {}
        for columns in sorted({verdict.shape[-1] for verdict in verdicts}, reverse=True):
            inputs = inputs_at[columns] = pooled(inputs, columns)
        # "Is this real?", plus "is this a real window?" wherever the input says window.
        return [
            verdict[:, 0] + (verdict[:, 1:] * inputs_at[verdict.shape[-1]]).sum(dim=1)
            for verdict in verdicts  # (batch, 1 + channels, rows, columns)
        ]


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

    def forward(self, views: Views, inputs: Tensor) -> Scores:
        return [self.layers(torch.cat([inputs, views[0]], dim=1))]  # 30x30 scores at 256 px
