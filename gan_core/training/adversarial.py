"""The game that every GAN plays, as a loss for each player.

Scores are a discriminator's raw outputs, high for "real": one tensor for each of its heads.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

Scores = list[Tensor]


@dataclass(frozen=True)
class AdversarialLoss:
    mistake: Callable[[Tensor], Tensor]
    """What the discriminator pays for giving this score to a real picture."""
    exposure: Callable[[Tensor], Tensor]
    """What the generator pays when its picture gets this score."""

    def for_discriminator(self, real: Scores, fake: Scores) -> Tensor:
        return mean_of(map(self.mistake, real)) + mean_of(self.mistake(-s) for s in fake)

    def for_generator(self, fake: Scores) -> Tensor:
        return mean_of(map(self.exposure, fake))


LOSSES = {
    # softplus(-s) is -log(sigmoid(s)), without the rounding trouble.
    "cross-entropy": AdversarialLoss(lambda s: F.softplus(-s), lambda s: F.softplus(-s)),
    "hinge": AdversarialLoss(lambda s: F.relu(1 - s), lambda s: -s),
}


def mean_of(tensors: Iterable[Tensor]) -> Tensor:
    """Each tensor counts the same, whatever its size."""
    return torch.stack([tensor.float().mean() for tensor in tensors]).mean()


def belief(scores: Scores) -> Tensor:
    """D(x): from 0, sure that the pictures are fake, to 1, sure that they are real."""
    return mean_of(score.detach().sigmoid() for score in scores)
