"""A trained DCGAN, ready to draw."""

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from ..errors import InputError, whole_number
from ..pictures import to_bytes
from ..seeds import checked_seed, normal
from ..weights import Weights
from .networks import SIDE, Generator

MAX_DIGITS = 1_000_000
# Rounding in a convolution depends on the batch's size. With one size for all
# work, a digit comes out the same to the last bit, alone or among thousands.
BATCH = 10  # a row of all the digits, which is what a slider asks for


class DigitModel:
    def __init__(self, weights: Weights, device: torch.device) -> None:
        self.device = device
        shape = weights.settings["generator"]
        self.generator = weights.fill(lambda: Generator(**shape), "generator")
        self.generator.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.latent_size = self.generator.latent_size
        self.classes = self.generator.classes
        """How many there are to ask for: 10 digits, or 0 if the weights are unconditional."""
        self.class_names: list[str] = weights.settings["class_names"]
        self.conditional = bool(self.classes)

    def sample(self, n: int, seed: int = 0, digit: int | None = None) -> NDArray[np.uint8]:
        """uint8 (n, 28, 28), white on black. With no digit given, the seed picks each."""
        latents = self.latents(n, seed)
        if digit is None:
            chance = np.random.default_rng([checked_seed(seed), 1])
            return self.draw(latents, chance.integers(self.classes or 1, size=n))
        if not self.conditional:
            raise InputError("these weights are unconditional, so no digit can be asked for")
        return self.draw(latents, np.full(n, whole_number("the digit", digit, 0, self.classes - 1)))

    def latents(self, n: int, seed: int = 0) -> NDArray[np.float32]:
        """The (n, latent size) numbers that `sample` draws from."""
        return normal(seed, whole_number("n", n, 0, MAX_DIGITS), self.latent_size).numpy()

    @torch.inference_mode()
    def draw(self, latents: ArrayLike, digits: ArrayLike) -> NDArray[np.uint8]:
        """One picture for each row of latents and its digit."""
        latents, digits = np.asarray(latents, np.float32), np.asarray(digits)
        last = (self.classes or 10) - 1  # unconditional weights ignore the digit
        if digits.ndim != 1 or not np.isin(digits, range(last + 1)).all():
            raise InputError(f"digits must be a list of whole numbers from 0 to {last}")
        if latents.shape != (len(digits), self.latent_size) or not np.isfinite(latents).all():
            raise InputError(f"each digit needs a row of {self.latent_size} finite latents")
        pictures = np.empty((len(digits), SIDE, SIDE), np.uint8)
        for start in range(0, len(digits), BATCH):
            rows = np.arange(start, start + BATCH) % len(digits)
            batch = self.generator(
                torch.tensor(latents[rows], device=self.device),
                torch.tensor(digits[rows], dtype=torch.long, device=self.device),
            )
            pictures[start : start + BATCH] = to_bytes(batch)[: len(digits) - start, 0].numpy()
        return pictures
