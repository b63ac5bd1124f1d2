"""How a class map is shown to the generator. Training and rendering share this."""

from collections.abc import Collection, Iterable

import torch
import torch.nn.functional as F
from torch import Tensor

from ..pictures import to_signed
from .classes import ID_COUNT, LABEL_COLOURS

# A row of input channels for each id: one-hot, or the label picture's colour as in the paper.
ENCODINGS = {"classes": torch.eye(ID_COUNT), "picture": to_signed(torch.tensor(LABEL_COLOURS))}


def membership(groups: Iterable[Collection[int]]) -> Tensor:
    """(ids, groups): 1 where the id is in the group."""
    rows = [[float(i in group) for i in range(ID_COUNT)] for group in groups]
    return torch.tensor(rows).T.contiguous()


def look_up(table: Tensor, classes: Tensor) -> Tensor:
    """Each pixel's row of the table: (ids, n) and (batch, h, w) to (batch, n, h, w)."""
    return F.embedding(classes, table).permute(0, 3, 1, 2)
