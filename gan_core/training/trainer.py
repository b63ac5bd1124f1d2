"""What both trainers hold: two networks, an optimizer for each, and the generator's average."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn
from torch.optim import Adam, Optimizer

from ..errors import InputError
from ..weights import Weights
from . import team
from .adversarial import LOSSES, Scores, belief
from .health import Variety
from .muon import Muon
from .recipe import Recipe

HEAD_START = 100  # steps in which a new discriminator catches up with a trained generator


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
        self.optimizer_g = _optimizer(recipe.optimizer_g, generator, recipe.betas)
        self.optimizer_d = _optimizer(recipe.optimizer_d, discriminator, recipe.betas)
        # A network's gradients pass through these when it learns, so that a team can share them.
        self.learning_g = team.shared(self.generator, same_buffers=True)
        self.learning_d = team.shared(self.discriminator, same_buffers=False)
        self.variety = Variety(device)
        self.fine_tuning = False
        self._averaged = [_floats(self.average), _floats(self.generator)]

    @abstractmethod
    def examples(self, progress: float) -> Sequence[Tensor]:
        """A random batch of real data, on the CPU."""

    @abstractmethod
    def step(self, *examples: Tensor) -> dict[str, Tensor]:
        """Updates each network once, and returns statistics."""

    @abstractmethod
    def preview(self) -> Image.Image:
        """Some of the data, as it was understood."""

    @abstractmethod
    def sheet(self) -> Image.Image:
        """What the average makes of the same inputs every time."""

    def showcase(self) -> Image.Image:
        """A sheet that holds none of the training data, so that it can go where the weights go."""
        return self.sheet()

    @abstractmethod
    def weights(self) -> Weights:
        """The average, with all that is needed to use it."""

    @abstractmethod
    def fingerprint(self) -> int:
        """A checksum of the data, by which a run notices that it was given other data."""

    @torch.no_grad()
    def start_from(self, weights: Weights) -> None:
        """Where other data makes a layer wider or narrower, the part that fits is taken."""
        given = weights.group("generator")
        for name, tensor in self.generator.state_dict().items():
            if name not in given or given[name].ndim != tensor.ndim:
                raise InputError(f"--init: these weights are damaged; {name} does not fit")
            common = tuple(map(slice, map(min, tensor.shape, given[name].shape, strict=True)))
            tensor[common] = given[name][common].to(tensor)
        self.average.load_state_dict(self.generator.state_dict())
        self.fine_tuning = True

    def advance(self, step: int, progress: float) -> dict[str, Tensor]:
        """One step on a new batch, at the learning rates that belong to this point of the run."""
        factor = self.recipe.rate_factor(progress)
        eased_in = min(1, (step + 1) / HEAD_START) if self.fine_tuning else 1
        self.optimizer_g.param_groups[0]["lr"] = self.recipe.lr_g * factor * eased_in
        self.optimizer_d.param_groups[0]["lr"] = self.recipe.lr_d * factor
        results = self.step(*(example.to(self.device) for example in self.examples(progress)))
        # A GAN's weights circle their goal, so their average draws better than any one of them.
        kept = min(self.recipe.average, step / (step + 9))  # forgets the random start quickly
        torch._foreach_lerp_(*self._averaged, 1 - kept)  # type: ignore[call-overload]
        return {name: value.detach() for name, value in results.items()}

    def state_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name).state_dict() for name in _SAVED}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for name in _SAVED:
            getattr(self, name).load_state_dict(state[name])


_SAVED = ("generator", "discriminator", "average", "optimizer_g", "optimizer_d")


def _optimizer(kind: str, network: nn.Module, betas: tuple[float, float]) -> Optimizer:
    rate = 0.0  # set at each step
    if kind == "muon":
        return Muon(network.parameters(), rate)
    return Adam(network.parameters(), rate, betas, fused=True)


def _floats(network: nn.Module) -> list[Tensor]:
    return [tensor for tensor in network.state_dict().values() if tensor.is_floating_point()]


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
        if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d | nn.Linear):
            nn.init.normal_(layer.weight, 0, 0.02)
        elif isinstance(layer, nn.BatchNorm2d):
            nn.init.normal_(layer.weight, 1, 0.02)
