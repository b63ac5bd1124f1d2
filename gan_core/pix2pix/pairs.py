"""What Pix2Pix needs from a data set."""

from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor


class Batch(NamedTuple):
    inputs: Tensor
    """(batch, channels, h, w): what the generator is given."""
    photos: Tensor
    """(batch, 3, h * scale, w * scale) in [-1, 1]: what it should make of that."""
    regions: Tensor
    """(batch, regions, h / 2, w / 2), 0 or 1: the parts whose colours can be asked for."""
    indices: Tensor
    """(batch,): which pair each sample was cut from."""

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device) for tensor in self))


class Pairs(Protocol):
    channels: int
    region_count: int
    scale: int
    """A finished photo's side as a multiple of its input's: 1 or 2."""

    def __len__(self) -> int: ...

    def random_batch(self, count: int, size: int, scale: int) -> Batch:
        """Augmented square crops."""

    def whole(self, index: int) -> Batch:
        """One pair as it is, input and photo both at 256 px."""

    def show(self, batch: Batch) -> Tensor:
        """The inputs as pictures for people: (batch, 3, h, w) in [-1, 1]."""

    def texture_masks(self, batch: Batch) -> Tensor:
        """(batch, masks, h / 2, w / 2): the parts of a photo whose textures make its style."""

    def fingerprint(self) -> int:
        """A checksum of the data."""

    def subject(self) -> tuple[dict[str, Any], Tensor]:
        """Settings with which rendering makes inputs, and (pairs, regions, 3) colours."""
