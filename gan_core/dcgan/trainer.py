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
        discriminator = Discriminator(generator.classes, recipe.width_d, recipe.batch_norm_d)
        initialise_as_in_papers(generator, discriminator)
        super().__init__(recipe, generator, discriminator, len(data.digits), device)

    def examples(self, progress: float) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(self.picture_count, (self.recipe.batch_size,))
        return self.data.pictures[chosen], self.data.digits[chosen]

    def step(self, *examples: Tensor) -> dict[str, Tensor]:
        recipe, (pictures, digits) = self.recipe, examples
        real = to_signed(pictures[:, None])  # (batch, 1, 28, 28) in [-1, 1]
        latents = torch.randn(recipe.batch_size, recipe.latent_size, device=self.device)

        # The generator draws, and the discriminator learns to tell its digits from real ones.
        with autocast(self.device):
            fake = self.learning_g(latents, digits)
            real_scores, guesses = self.learning_d(real, digits)
            fake_scores, _ = self.learning_d(fake.detach(), digits)
        loss_d = self.adversarial.for_discriminator([real_scores], [fake_scores])
        descend(self.optimizer_d, loss_d + self.misreading(guesses, digits))

        # The generator learns to fool it, with digits that it can read.
        with autocast(self.device):
            scores, guesses = self.discriminator(fake, digits)
        loss_g = self.adversarial.for_generator([scores])
        descend(self.optimizer_g, loss_g + recipe.digit_weight * self.misreading(guesses, digits))

        return statistics(loss_d, loss_g, [real_scores], [fake_scores]) | self.variety(real, fake)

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
