"""Training DCGAN. Start reading at `step`."""

import zlib

import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

from ..devices import autocast
from ..pictures import grid, to_signed
from ..training.trainer import Trainer, descend, initialise_as_in_papers, statistics
from ..weights import Weights, grouped
from .data import CLASSES, Digits
from .networks import Discriminator, Generator
from .recipes import DcganRecipe


class DcganTrainer(Trainer):
    recipe: DcganRecipe

    def __init__(self, recipe: DcganRecipe, data: Digits, device: torch.device) -> None:
        self.data = Digits(*(tensor.to(device) for tensor in data))
        self.settings = {
            "latent_size": recipe.latent_size,
            "classes": CLASSES if recipe.conditional else 0,
            "width": recipe.width_g,
        }
        generator = Generator(**self.settings)
        discriminator = Discriminator(generator.classes, recipe.width_d, recipe.batch_norm_d)
        initialise_as_in_papers(generator, discriminator)
        super().__init__(recipe, generator, discriminator, len(data.digits), device)

    def step(self, progress: float) -> dict[str, Tensor]:
        recipe = self.recipe
        chosen = torch.randint(self.picture_count, (recipe.batch_size,), device=self.device)
        real = to_signed(self.data.pictures[chosen, None])  # (batch, 1, 28, 28) in [-1, 1]
        digits = self.data.digits[chosen]
        latents = torch.randn(recipe.batch_size, recipe.latent_size, device=self.device)

        # The generator draws, and the discriminator learns to tell its digits from real ones.
        with autocast(self.device):
            fake = self.generator(latents, digits)
            real_scores, guesses = self.discriminator(real, digits)
            fake_scores, _ = self.discriminator(fake.detach(), digits)
        loss_d = self.adversarial.for_discriminator([real_scores], [fake_scores])
        descend(self.optimizer_d, loss_d + self.misreading(guesses, digits))

        # The generator learns to fool it, with digits that it can read.
        with autocast(self.device):
            scores, guesses = self.discriminator(fake, digits)
        loss_g = self.adversarial.for_generator([scores])
        descend(self.optimizer_g, loss_g + recipe.digit_weight * self.misreading(guesses, digits))

        return statistics(loss_d, loss_g, [real_scores], [fake_scores])

    def misreading(self, guesses: Tensor, digits: Tensor) -> Tensor | float:
        return F.cross_entropy(guesses, digits) if self.recipe.conditional else 0.0

    @torch.no_grad()
    def sheet(self) -> Image.Image:
        """A row for each digit, from fixed latents."""
        fixed = torch.Generator().manual_seed(0)
        latents = torch.randn(10 * CLASSES, self.recipe.latent_size, generator=fixed)
        digits = torch.arange(CLASSES).repeat_interleave(10)
        return grid(self.average(latents.to(self.device), digits.to(self.device)), columns=10)

    def fingerprint(self) -> int:
        return zlib.crc32(self.data.pictures.cpu().numpy().tobytes())

    def weights(self) -> Weights:
        return Weights("dcgan", self.settings, grouped(generator=self.average.state_dict()))
