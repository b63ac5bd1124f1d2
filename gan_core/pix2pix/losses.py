"""Losses that tie a generated photo to the real one. The adversarial loss asks for any photo."""

import torch.nn.functional as F
from torch import Tensor

from ..training.adversarial import mean_of
from .discriminators import Views
from .regions import region_means


def pixel_loss(fake: Tensor, real: Tensor, blur: int) -> Tensor:
    """L1 between pictures pooled by `blur`, which forgives details that are merely misplaced."""
    return F.avg_pool2d(fake.float() - real, blur).abs().mean()


def feature_loss(fake: Views, real: Views) -> Tensor:
    """L1 between features of the backbone's stages: the same kind of thing in the same place."""
    return mean_of(F.l1_loss(f, r) for f, r in zip(fake[2:], real[2:], strict=True))


def colour_loss(fake: Tensor, real: Tensor, regions: Tensor) -> Tensor:
    """L1 between each region's mean colours, wherever in the region they lie."""
    error = region_means(fake.float() - real, regions).abs().mean(dim=2)
    weight = regions.mean(dim=(2, 3)).sqrt()  # small regions count, but not as much
    return (error * weight).sum() / weight.sum().clamp(min=1e-3)
