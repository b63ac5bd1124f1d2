"""Training DCGAN. Start reading at `step`."""

import zlib

import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from ..devices import autocast
from ..pictures import to_signed
from ..sheets import grid
from ..training.trainer import Trainer, descend, initialise_as_in_papers, statistics
from ..weights import Weights, grouped
from .data import Digits
from .networks import Discriminator, Generator
from .recipes import DcganRecipe

SHOWN = 10  # rows of a sheet, and columns


def spread_loss(fake: Tensor, real: Tensor) -> Tensor:
    """How far two batches' features differ in mean and in deviation."""
    (fake_variance, fake_mean), (real_variance, real_mean) = (
        torch.var_mean(features.float(), dim=0, correction=0) for features in (fake, real)
    )
    fake_spread, real_spread = (fake_variance + 1e-6).sqrt(), (real_variance + 1e-6).sqrt()
    errors = (fake_spread - real_spread) ** 2 + (fake_mean - real_mean) ** 2
    return errors.mean() / real_spread.mean() ** 2


class DcganTrainer(Trainer):
    recipe: DcganRecipe
    generator: Generator

    def __init__(self, recipe: DcganRecipe, data: Digits, device: torch.device) -> None:
        self.data = data
        self.class_names = data.class_names if recipe.conditional else []
        self.settings = {
            "latent_size": recipe.latent_size,
            "classes": len(self.class_names),
            "width": recipe.width_g,
        }
        generator = Generator(**self.settings)
        discriminator = Discriminator(
            generator.classes, recipe.width_d, recipe.batch_norm_d, recipe.summary_size
        )
        initialise_as_in_papers(generator, discriminator)
        super().__init__(recipe, generator, discriminator, len(data.digits), device)

    def examples(self, progress: float) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(self.picture_count, (self.recipe.batch_size,))
        return self.data.pictures[chosen], self.data.digits[chosen]

    def step(self, *examples: Tensor) -> dict[str, Tensor]:
        recipe, (pictures, digits) = self.recipe, examples
        real = to_signed(pictures[:, None])  # (batch, 1, 28, 28) in [-1, 1]
        latents = torch.randn(recipe.batch_size, recipe.latent_size, device=self.device)
        latents *= recipe.latent_deviation

        # The generator draws, and the discriminator learns to tell its digits from real ones.
        with autocast(self.device):
            fake = self.learning_g(latents, digits)
            on_real = self.learning_d(self.noisy(real), digits)
            on_fake = self.learning_d(self.noisy(fake.detach()), digits)
        scores = [on_real.scores], [on_fake.scores]
        loss_d = self.adversarial.for_discriminator(*scores)
        descend(self.optimizer_d, loss_d + self.misreading(on_real.guesses, digits))

        # The generator learns to fool it, with digits that it can read, as varied as real ones.
        with autocast(self.device):
            on_fake = self.discriminator(self.noisy(fake), digits)
        loss_g = self.adversarial.for_generator([on_fake.scores])
        total = loss_g + recipe.digit_weight * self.misreading(on_fake.guesses, digits)
        if recipe.spread_weight:
            total += recipe.spread_weight * spread_loss(on_fake.features, on_real.features.detach())
        descend(self.optimizer_g, total)

        return statistics(loss_d, loss_g, *scores) | self.variety(real, fake)

    def noisy(self, pictures: Tensor) -> Tensor:
        return pictures + self.recipe.noise_d * torch.randn_like(pictures)

    def misreading(self, guesses: Tensor, digits: Tensor) -> Tensor | float:
        return F.cross_entropy(guesses, digits) if self.class_names else 0.0

    def preview(self) -> Image.Image:
        """A row for each of the first classes."""
        pictures, digits, names = self.data
        rows = [pictures[digits == digit] for digit in range(min(SHOWN, len(names) or 1))]
        shown = [row[torch.arange(SHOWN if names else SHOWN**2) % len(row)] for row in rows]
        return grid(to_signed(torch.cat(shown)[:, None]), columns=SHOWN)

    @torch.no_grad()
    def sheet(self) -> Image.Image:
        """A row for each digit, from fixed latents."""
        fixed = torch.Generator().manual_seed(0)
        latents = torch.randn(SHOWN**2, self.recipe.latent_size, generator=fixed)
        digits = torch.arange(SHOWN).repeat_interleave(SHOWN) % (self.generator.classes or 1)
        return grid(self.average(latents.to(self.device), digits.to(self.device)), columns=SHOWN)

    def fingerprint(self) -> int:
        return sum(zlib.crc32(part.numpy().tobytes()) for part in self.data[:2])

    def weights(self) -> Weights:
        settings = {"generator": self.settings, "class_names": self.class_names}
        return Weights("dcgan", settings, grouped(generator=self.average.state_dict()))
