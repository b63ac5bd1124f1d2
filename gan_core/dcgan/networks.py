"""The networks of Radford et al. (2016), at 28 px, and optionally told which digit to draw."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

SIDE = 28


class Generator(nn.Module):
    def __init__(self, latent_size: int, classes: int, width: int) -> None:
        """With no classes, it draws whichever digit it likes."""
        super().__init__()
        self.latent_size, self.classes = latent_size, classes
        self.layers = nn.Sequential(
            *_enlarging(latent_size + classes, 4 * width, kernel=4, padding=0),  # 4x4
            *_enlarging(4 * width, 2 * width, kernel=3, padding=1),  # 7x7
            *_enlarging(2 * width, width, kernel=4, padding=1),  # 14x14
            nn.ConvTranspose2d(width, 1, 4, 2, 1),  # 28x28
            nn.Tanh(),
        )

    def forward(self, latents: Tensor, digits: Tensor) -> Tensor:
        """(batch, latent size) and (batch,) to (batch, 1, 28, 28) in [-1, 1]."""
        if self.classes:
            latents = torch.cat([latents, F.one_hot(digits, self.classes)], dim=1)
        return self.layers(latents[..., None, None])


class Verdict(NamedTuple):
    scores: Tensor
    """(batch, 1): how real it looks, as the digit that it should be."""
    guesses: Tensor
    """(batch, classes): which digit it reads."""
    features: Tensor
    """(batch, features): what both rest on."""


class Discriminator(nn.Module):
    def __init__(self, classes: int, width: int, batch_norm: bool, summary_size: int) -> None:
        super().__init__()
        self.classes = classes
        norm = nn.BatchNorm2d if batch_norm else nn.Identity
        self.features = nn.Sequential(
            nn.Conv2d(1, width, 4, 2, 1),  # 14x14
            nn.LeakyReLU(0.2),
            nn.Conv2d(width, 2 * width, 4, 2, 1),  # 7x7
            norm(2 * width),
            nn.LeakyReLU(0.2),
            nn.Conv2d(2 * width, 4 * width, 3, 2, 1),  # 4x4
            norm(4 * width),
            nn.LeakyReLU(0.2),
            nn.Flatten(),
        )
        size = 4 * width * 4 * 4
        if summary_size:  # no feature above sees the whole digit
            self.features.extend([nn.Linear(size, summary_size), nn.LeakyReLU(0.2)])
        self.output = nn.Linear(summary_size or size, 2 * classes or 1)

    def forward(self, pictures: Tensor, digits: Tensor) -> Verdict:
        features = self.features(pictures)
        outputs = self.output(features).float()
        if not self.classes:
            return Verdict(outputs, outputs[:, :0], features)
        scores, guesses = outputs.chunk(2, dim=1)
        return Verdict(scores.gather(1, digits[:, None]), guesses, features)


def _enlarging(width_in: int, width_out: int, kernel: int, padding: int) -> list[nn.Module]:
    return [
        nn.ConvTranspose2d(width_in, width_out, kernel, 2, padding, bias=False),
        nn.BatchNorm2d(width_out),
        nn.ReLU(),
    ]
