"""What both trainers hold: two networks, an optimizer for each, and the generator's average."""

from abc import ABC, abstractmethod
from copy import deepcopy
from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn
from torch.optim import Adam, Optimizer

from ..weights import Weights
from .adversarial import LOSSES, Scores, belief
from .muon import Muon
from .recipe import Recipe


class Trainer(ABC):
    def __init__(
        self,
        recipe: Recipe,
        generator: nn.Module,
        discriminator: nn.Module,
        picture_count: int,
        device: torch.device,
    ) -> None:
        self.recipe = recipe
        self.device = device
        self.picture_count = picture_count
        self.generator = generator.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.discriminator = discriminator.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.average = deepcopy(self.generator).eval().requires_grad_(False)
        self.adversarial = LOSSES[recipe.loss]
        self.optimizer_g = _optimizer(recipe.optimizer_g, generator, recipe.lr_g, recipe.betas)
        self.optimizer_d = _optimizer("adam", discriminator, recipe.lr_d, recipe.betas)

    @abstractmethod
    def step(self, progress: float) -> dict[str, Tensor]:
        """Updates each network once, and returns statistics."""

    @abstractmethod
    def sheet(self) -> Image.Image:
        """What the average makes of the same inputs every time."""

    @abstractmethod
    def weights(self) -> Weights:
        """The average, with all that is needed to use it."""

    @abstractmethod
    def fingerprint(self) -> int:
        """A checksum of the data, by which a run notices that it was given other data."""

    def set_rates(self, progress: float) -> None:
        factor = self.recipe.rate_factor(progress)
        rates = {self.optimizer_g: self.recipe.lr_g, self.optimizer_d: self.recipe.lr_d}
        for optimizer, rate in rates.items():
            for group in optimizer.param_groups:
                group["lr"] = rate * factor

    @torch.no_grad()
    def update_average(self, step: int) -> None:
        """A GAN's weights circle their goal, so their average draws better than any one of them."""
        kept = min(self.recipe.average, step / (step + 9))  # forgets the random start quickly
        current = self.generator.state_dict()
        for name, average in self.average.state_dict().items():
            if average.is_floating_point():
                average.lerp_(current[name], 1 - kept)

    def state_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name).state_dict() for name in _STATEFUL}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for name in _STATEFUL:
            getattr(self, name).load_state_dict(state[name])


_STATEFUL = ("generator", "discriminator", "average", "optimizer_g", "optimizer_d")


def _optimizer(kind: str, network: nn.Module, rate: float, betas: tuple[float, float]) -> Optimizer:
    learned = [parameter for parameter in network.parameters() if parameter.requires_grad]
    return Muon(learned, rate) if kind == "muon" else Adam(learned, rate, betas, fused=True)


def descend(optimizer: Optimizer, loss: Tensor) -> None:
    """One step down the loss, for this optimizer's network alone."""
    optimizer.zero_grad()
    loss.backward(inputs=[p for group in optimizer.param_groups for p in group["params"]])
    optimizer.step()


def statistics(loss_d: Tensor, loss_g: Tensor, real: Scores, fake: Scores) -> dict[str, Tensor]:
    return {"loss_d": loss_d, "loss_g": loss_g, "d_real": belief(real), "d_fake": belief(fake)}


def initialise_as_in_papers(*networks: nn.Module) -> None:
    """The small normal weights with which DCGAN started, and Pix2Pix after it."""
    for layer in nn.ModuleList(networks).modules():
        if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d):
            nn.init.normal_(layer.weight, 0, 0.02)
        elif isinstance(layer, nn.BatchNorm2d):
            nn.init.normal_(layer.weight, 1, 0.02)
