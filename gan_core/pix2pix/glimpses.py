"""Judging photos that are twice as large as their inputs, without paying for all their pixels.

Each photo is glimpsed from afar, and some also up close. No two glimpses have the same frame or
light, so the discriminator cannot learn a few hundred photos by heart.
"""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

AFAR, CLOSE = (0.75, 1.0), (0.28, 0.6)  # a glimpse's side, as a share of the photo's


def glimpses(
    inputs: Tensor, real: Tensor, fake: Tensor, close_ups: int
) -> tuple[Tensor, Tensor, Tensor]:
    """The same glimpses of all three, at the inputs' size. The last few photos get close-ups."""
    count, _, side, _ = inputs.shape
    if real.shape[-1] == side:
        return inputs, real, fake
    frames = torch.cat([_frames(count, AFAR, real.device), _frames(close_ups, CLOSE, real.device)])
    places = F.affine_grid(frames, [len(frames), 1, side, side], align_corners=False)
    light = torch.rand(3, len(frames), 1, 1, 1, device=real.device) - 0.5

    def framed(maps: Tensor, places: Tensor) -> Tensor:
        maps = torch.cat([maps, maps[count - close_ups :]]).float()
        return F.grid_sample(maps, places, padding_mode="border", align_corners=False)

    coarse_inputs = framed(inputs, places[:, 1::2, 1::2])  # all that the discriminator needs
    return coarse_inputs, _relit(framed(real, places), light), _relit(framed(fake, places), light)


def _frames(count: int, sides: tuple[float, float], device: torch.device) -> Tensor:
    """(count, 2, 3): random squares within the picture, as affine maps."""
    side = torch.empty(count, 1, 1, device=device).uniform_(*map(math.log, sides)).exp()
    # Most frames touch an edge, which would otherwise be a place to hide flaws in.
    centre = (1 - side) * torch.empty(count, 2, 1, device=device).uniform_(-3, 3).clamp(-1, 1)
    return torch.cat([side * torch.eye(2, device=device), centre], dim=2)


def _relit(photos: Tensor, light: Tensor) -> Tensor:
    brightness, contrast, saturation = light
    grey = photos.mean(dim=1, keepdim=True)
    return torch.lerp(grey, photos, 1 + 0.6 * saturation) * (1 + 0.3 * contrast) + 0.3 * brightness
