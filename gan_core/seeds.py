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


_FIELD = normal(0, 262_139)  # a prime number of them


def normal_map(seed: torch.Tensor, height: int, width: int) -> torch.Tensor:
    """(height, width) from one endless field, of which the seed picks a part.

    Unlike a random generator, this can be exported with a network, and it gives a pixel the same
    number on a canvas of any size.
    """
    start = seed % len(_FIELD) * 104_729
    places = start + 521 * torch.arange(height)[:, None] + torch.arange(width)
    return _FIELD.index_select(0, places.flatten() % len(_FIELD)).view(height, width)


def seed_tensor(seed: object) -> torch.Tensor:
    return torch.tensor([checked_seed(seed) % 2**63])
