"""How a class map is shown to the generator. Training and rendering share this."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..pictures import to_signed
from .classes import ID_COUNT, LABEL_COLOURS, VOID

CHANNELS = {"classes": ID_COUNT - 1 + 3, "picture": 3}


def look_up(table: Tensor, classes: Tensor) -> Tensor:
    """Each pixel's row of its picture's table: (batch, ids, n) and (batch, h, w) to (batch, n, h, w)."""
    offsets = ID_COUNT * torch.arange(len(classes), device=classes.device).view(-1, 1, 1)
    return F.embedding(classes + offsets, table.flatten(0, 1)).permute(0, 3, 1, 2)


def one_hot_table(like: Tensor) -> Tensor:
    """(batch, ids, ids - 1). Void's row is all zeros."""
    return torch.eye(ID_COUNT).to(like)[:, VOID + 1 :].expand(len(like), -1, -1)


def encode(encoding: str, classes: Tensor, colours: Tensor) -> Tensor:
    """The generator's input, from (batch, h, w) ids and (batch, ids, 3) colours in [-1, 1].

    "classes" is one-hot, with the colour that each class should have in three more channels.
    "picture" is the label picture, as in the paper, which cannot ask for colours.
    """
    if encoding == "picture":
        return look_up(
            to_signed(torch.tensor(LABEL_COLOURS)).to(colours).expand_as(colours), classes
        )
    return look_up(torch.cat([one_hot_table(colours), colours], dim=2), classes)
