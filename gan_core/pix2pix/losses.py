"""Losses that tie a generated photo to the real one. The adversarial loss only asks for *a* photo."""

import torch.nn.functional as F
from torch import Tensor

from ..training.adversarial import mean_of
from .discriminators import Views


def pixel_loss(fake: Tensor, real: Tensor, blur: int) -> Tensor:
    """L1 between pictures pooled by `blur`, which forgives details that are merely misplaced."""
    return F.avg_pool2d(fake.float() - real, blur).abs().mean()


def feature_loss(fake: Views, real: Views) -> Tensor:
    """L1 between backbone features: the same kind of thing in the same place."""
    return mean_of((f - r).abs() for f, r in zip(fake[1:], real[1:], strict=True))


def region_means(view: Tensor, regions: Tensor) -> Tensor:
    """(batch, regions, features). Regions of a few pixels, or none, fade to zero."""
    pixels = view.flatten(2).mT
    masks = regions.flatten(2).to(pixels.dtype)
    return (masks @ pixels).float() / masks.float().sum(dim=2, keepdim=True).clamp(min=4)


def region_loss(fake: Views, real: Views, regions: Tensor) -> Tensor:
    """L1 between each region's means, wherever in the region things are.

    Of pixels, that is the region's colour. Of features, it is its texture.
    """
    errors = []
    for fake_view, real_view in zip(fake, real, strict=True):
        regions = F.adaptive_avg_pool2d(regions, fake_view.shape[2:])  # type: ignore[arg-type]
        error = (region_means(fake_view, regions) - region_means(real_view, regions)).abs()
        weight = regions.mean(dim=(2, 3)).sqrt()  # small regions count, but not as much
        errors.append((error.mean(dim=2) * weight).sum() / weight.sum().clamp(min=1e-3))
    return mean_of(errors)
