"""Losses that tie a generated photo to the real one. The adversarial loss asks for any photo."""

import torch.nn.functional as F
from torch import Tensor

from ..training.adversarial import mean_of
from .eyes import Views
from .regions import region_means


def pixel_loss(fake: Tensor, real: Tensor, blur: int) -> Tensor:
    """L1 between pictures pooled by `blur`, which forgives details that are merely misplaced."""
    return F.avg_pool2d(fake.float() - real, blur).abs().mean()


def feature_loss(fake: Views, real: Views) -> Tensor:
    """L1 between the backbones' features: the same kind of thing in the same place."""
    # The first two views are too fine: they would ask for every brick.
    return mean_of(F.l1_loss(f, r) for f, r in zip(fake[2:], real[2:], strict=True))


def colour_loss(fake: Tensor, colours: Tensor, regions: Tensor) -> Tensor:
    """L1 between each region's mean colour and the one that was asked for."""
    error = (region_means(fake, regions) - colours).abs().mean(dim=2)
    weight = regions.mean(dim=(2, 3)) ** 0.25  # small regions count, but not as much
    return (error * weight).sum() / weight.sum().clamp(min=1e-3)
