"""The Muon optimizer (Jordan et al., 2024), in a form that suits CPUs too.

A layer's gradient is strong in a few directions and faint in the rest. Muon moves the layer
equally far in all of them. PyTorch's and timm's versions always compute in bfloat16, which
makes a whole training step ten times slower on a CPU that has to emulate it.
"""

from collections import defaultdict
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
            alike = defaultdict(list)  # layers of one shape are worked on together
            for weights in group["params"]:
                if weights.grad is not None:
                    alike[weights.shape].append(weights)
            for layers in alike.values():
                self._move(layers, group["lr"])

    def _move(self, layers: list[Tensor], rate: float) -> None:
        gradients = torch.stack([weights.grad for weights in layers])  # type: ignore[misc]
        state = self.state[layers[0]]
        if not state:
            state["velocity"] = torch.zeros_like(gradients)
        velocity = state["velocity"].lerp_(gradients, 1 - MOMENTUM)
        matrices = gradients.lerp_(velocity, MOMENTUM).reshape(len(layers), len(layers[0]), -1)
        updates = (
            evened(matrices).reshape_as(gradients) * ADAM_SIZE * max(matrices.shape[1:]) ** 0.5
        )
        updates = updates.add_(torch.stack(layers), alpha=WEIGHT_DECAY).mul_(rate)
        for weights, update in zip(layers, updates, strict=True):
            weights.sub_(update)


def evened(matrices: Tensor) -> Tensor:
    """(n, rows, columns), with singular values brought near 1 by Newton-Schulz iteration."""
    _, rows, columns = matrices.shape
    if rows > columns:
        return evened(matrices.mT).mT
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    if rows == 1:
        return matrices
    # Each round multiplies by a polynomial in the small square `gram`, so only that is updated.
    gram = matrices @ matrices.mT
    product = identity = torch.eye(rows, device=matrices.device)
    a, b, c = POLYNOMIAL
    for rounds_left in reversed(range(ROUNDS)):
        factor = torch.baddbmm(gram, gram, gram, beta=b, alpha=c).add_(identity, alpha=a)
        product = factor if product is identity else factor @ product
        gram = factor @ gram @ factor if rounds_left else gram
    return product @ matrices
