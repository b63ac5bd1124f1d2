"""From a user's seed to random numbers that are the same on every device."""

import numpy as np
import torch

from .errors import whole_number


def checked_seed(seed: object) -> int:
    return whole_number("the seed", seed, 0, 2**64 - 1)


def normal(seed: int, *shape: int) -> torch.Tensor:
    """Asking for more rows leaves the first ones as they were, which `torch.randn` does not."""
    source = np.random.default_rng(checked_seed(seed))
    return torch.from_numpy(source.standard_normal(shape, np.float32))
