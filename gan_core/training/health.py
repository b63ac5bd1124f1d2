"""Noticing the three ways in which a GAN's training fails."""

import math
import sys

import torch
import torch.nn.functional as F
from torch import Tensor
from tqdm import tqdm

from ..errors import InputError
from .reports import Record

WON = 0.03  # a discriminator's loss; one that guesses has 1.4 or 2
COLLAPSED = 0.1  # of the real pictures' variety
WARN_AFTER = 100  # steps: an untrained generator has no variety either

ADVICE = {
    "the discriminator has won": (
        "It is never fooled, so the generator learns nothing from it. "
        "Halve --lr-d or --width-d, or raise --lr-g"
    ),
    "the generator has collapsed to a few outputs": (
        "Its pictures are nearly all alike. Halve --lr-g, or double --batch-size"
    ),
}


class Trouble(InputError):
    """A run that cannot usefully go on."""


class Variety:
    """How far each generated picture is from its nearest recent one, where real ones have 1."""

    REMEMBERED, SIDE = 64, 14

    def __init__(self, device: torch.device) -> None:
        self.recent = torch.zeros(2, self.REMEMBERED, self.SIDE**2, device=device)

    @torch.no_grad()
    def __call__(self, real: Tensor, fake: Tensor) -> dict[str, Tensor]:
        greys = (pictures[: self.REMEMBERED].float().mean(dim=1) for pictures in (real, fake))
        new = torch.stack([F.adaptive_avg_pool2d(grey, self.SIDE).flatten(1) for grey in greys])
        self.recent.copy_(torch.cat([new, self.recent], dim=1)[:, : self.REMEMBERED])
        distances = torch.cdist(new, self.recent)
        distances.diagonal(dim1=1, dim2=2).fill_(math.inf)
        of_real, of_fake = distances.amin(dim=2).mean(dim=1) + 0.1
        return {"variety": (of_fake / of_real).clamp(max=2)}


def trouble_in(record: Record) -> str | None:
    if record["loss_d"] < WON:
        return "the discriminator has won"
    if record["variety"] < COLLAPSED:
        return "the generator has collapsed to a few outputs"
    return None


class Watch:
    """Warns of trouble that lasts, and ends a run in which it outlasts the patience."""

    def __init__(self, patience: int) -> None:
        self.patience = patience
        self.warned = False

    def is_well(self, history: list[Record]) -> bool:
        step, trouble = int(history[-1]["step"]), trouble_in(history[-1])
        if not trouble:
            self.warned = False
            return True
        since = next((int(r["step"]) for r in reversed(history) if not trouble_in(r)), 0)
        message = f"{trouble} since step {since:,}. {ADVICE[trouble]}"
        if step - since >= self.patience:
            raise Trouble(f"{message}, in a new run. A larger --patience goes on with this one")
        if step - since >= WARN_AFTER and not self.warned:
            tqdm.write(f"warning: {message}.", file=sys.stderr)
            self.warned = True
        return False


def require_finite(step: int, *tensors: Tensor) -> None:
    if not torch.stack([tensor.isfinite().all() for tensor in tensors]).all():
        raise Trouble(
            f"the losses or weights were no longer finite by step {step:,}. "
            "Lower --lr-g and --lr-d, in a new run"
        )
