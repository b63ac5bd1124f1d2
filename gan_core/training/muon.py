"""The Muon optimizer (Jordan et al., 2024), in a form that suits CPUs.

A layer's gradient is strong in a few directions and faint in the rest. Muon moves the layer
equally far in all of them. PyTorch's and timm's versions always compute in bfloat16, which
makes a whole training step ten times slower on a CPU that has to emulate it.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.7  # little, because a GAN's goal keeps moving
WEIGHT_DECAY = 0.05
ADAM_SIZE = 0.2  # of a typical entry in Adam's updates, so that the two take similar rates
ROUNDS = 5
POLYNOMIAL = (3.4445, -4.7750, 2.0315)


class Muon(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], rate: float) -> None:
        super().__init__(parameters, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weights in (p for p in group["params"] if p.grad is not None):
                state = self.state[weights]
                if not state:
                    state["velocity"] = torch.zeros_like(weights)
                velocity = state["velocity"].lerp_(weights.grad, 1 - MOMENTUM)
                matrix = weights.grad.lerp(velocity, MOMENTUM).reshape(len(weights), -1)
                update = evened(matrix).reshape_as(weights)
                weights.mul_(1 - group["lr"] * WEIGHT_DECAY)
                weights.sub_(update, alpha=group["lr"] * ADAM_SIZE * max(matrix.shape) ** 0.5)


def evened(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near 1, by Newton-Schulz iteration."""
    rows, columns = matrix.shape
    if rows > columns:
        return evened(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-12)
    # Each round multiplies by a polynomial in the small square `gram`, so only that is updated.
    gram = matrix @ matrix.T
    product = identity = torch.eye(rows, device=matrix.device)
    a, b, c = POLYNOMIAL
    for _ in range(ROUNDS):
        factor = a * identity + b * gram + c * gram @ gram
        product, gram = factor @ product, factor @ gram @ factor
    return product @ matrix
