"""The settings that every GAN has. Each field is also an option of `train.py`."""

import math
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import Literal, Self

from ..errors import InputError
from ..weights import Weights


@dataclass(frozen=True, kw_only=True)
class Recipe(ABC):
    epochs: int
    """Passes over the data, unless --minutes or --steps is given."""
    batch_size: int
    """Pictures in each step."""
    lr_g: float
    """The generator's learning rate."""
    lr_d: float
    """The discriminator's learning rate."""
    betas: tuple[float, float]
    """How long Adam remembers gradients and their squares."""
    optimizer_g: Literal["adam", "muon"]
    """The generator's optimizer."""
    optimizer_d: Literal["adam", "muon"]
    """The discriminator's optimizer."""
    decay_share: float
    """The last share of the run, over which both rates fall to zero."""
    average: float
    """Share of the generator's moving average kept in each step; 0 saves the generator itself."""
    loss: Literal["hinge", "cross-entropy"]
    """The adversarial loss."""

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            for number in value if isinstance(value, tuple) else (value,):
                if isinstance(number, int | float) and not 0 <= number < math.inf:
                    self.refuse(name, "must be finite and not negative")
            if name.endswith("_share") and value > 1:
                self.refuse(name, "must be at most 1")
        self.require_positive("epochs", "batch_size", "lr_g", "lr_d")
        if max(self.betas) >= 1:
            self.refuse("betas", "must be below 1")
        if self.average >= 1:
            self.refuse("average", "must be below 1")

    def require_positive(self, *names: str) -> None:
        for name in names:
            value = getattr(self, name)
            if min(value if isinstance(value, tuple) else (value,), default=0) <= 0:
                self.refuse(name, "must be above 0")

    def refuse(self, name: str, reason: str) -> None:
        raise InputError(f"--{name.replace('_', '-')} {reason}")

    @abstractmethod
    def shaped_like(self, weights: Weights) -> Self:
        """This recipe with the generator that those weights are for."""

    def rate_factor(self, progress: float) -> float:
        """What both learning rates are multiplied by, as progress goes from 0 to 1."""
        return min(1.0, (1 - progress) / self.decay_share) if self.decay_share else 1.0
