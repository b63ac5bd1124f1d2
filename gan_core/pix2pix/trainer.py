"""Training Pix2Pix. Start reading at `step`."""

from functools import cached_property
from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn

from ..devices import autocast
from ..pictures import grid
from ..training.trainer import Trainer, descend, initialise_as_in_papers, statistics
from ..weights import Weights, grouped
from .backbone import Backbone
from .discriminators import PatchDiscriminator, ProjectedDiscriminator, Views
from .generators import Generator, build_generator, style_of
from .losses import colour_loss, feature_loss, pixel_loss
from .pairs import Batch, Pairs
from .recipes import Pix2PixRecipe
from .regions import pooled, region_means
from .scales import afar_and_close
from .textures import measure_textures

SHEET_PAIRS = 4
TEXTURE_JITTER = 0.5  # so that the numbers name a look, and not one photo to recite


class Pix2PixTrainer(Trainer):
    recipe: Pix2PixRecipe
    generator: Generator
    discriminator: ProjectedDiscriminator | PatchDiscriminator

    def __init__(self, recipe: Pix2PixRecipe, pairs: Pairs, device: torch.device) -> None:
        self.pairs = pairs
        self.settings: dict[str, Any] = {
            "networks": recipe.networks,
            "channels": pairs.channels,
            "style_size": 3 * pairs.region_count + recipe.texture_size,
            "widths": recipe.widths_g,
            "scale": pairs.scale,
        }
        generator = build_generator(**self.settings)
        discriminator: nn.Module
        if recipe.networks == "fast":
            backbone = Backbone(recipe.stages, recipe.pretrained).to(device)
            photos = pairs.random_batch(32, recipe.crops[0], scale=1).photos.to(device)
            discriminator = ProjectedDiscriminator(pairs.channels, recipe.width_d, backbone, photos)
            with autocast(device):
                textures = measure_textures(pairs, backbone, recipe.texture_size)
        else:
            discriminator = PatchDiscriminator(pairs.channels, recipe.width_d)
            initialise_as_in_papers(generator, discriminator)
            textures = torch.zeros(len(pairs), recipe.texture_size)
        self.textures = textures.to(device)
        super().__init__(recipe, generator, discriminator, len(pairs), device)

    def step(self, progress: float) -> dict[str, Tensor]:
        recipe, discriminator = self.recipe, self.discriminator
        batch = self.random_batch(progress)

        # The generator paints, and the discriminator looks at both photos.
        with autocast(self.device):
            batch, photos = self.paint(batch)  # (batch, 3, h, w)
            real, fake = discriminator.look(batch.photos), discriminator.look(photos)

        # The discriminator learns to tell them apart.
        with autocast(self.device):
            real_scores = discriminator(real, batch.inputs)
            fake_scores = discriminator([view.detach() for view in fake], batch.inputs)
        loss_d = self.adversarial.for_discriminator(real_scores, fake_scores)
        descend(self.optimizer_d, recipe.discriminator_weight * loss_d)

        # The generator learns to fool it, while keeping near the real photo.
        with autocast(self.device):
            loss_g = self.adversarial.for_generator(discriminator(fake, batch.inputs))
        mismatch = self.mismatch(fake, real, batch.regions)
        descend(self.optimizer_g, loss_g + mismatch)

        return statistics(loss_d, loss_g, real_scores, fake_scores) | {"mismatch": mismatch}

    def random_batch(self, progress: float) -> Batch:
        scale = self.pairs.scale if progress >= 1 - self.recipe.detail_share else 1
        return self.pairs.random_batch(*self.recipe.crops_at(progress), scale).to(self.device)

    def paint(self, batch: Batch) -> tuple[Batch, Tensor]:
        """The generator's photos, each in the style of the real one."""
        count, _, height, width = batch.inputs.shape
        textures = self.textures[batch.indices]
        textures = textures + TEXTURE_JITTER * torch.randn_like(textures)
        style = style_of(region_means(batch.photos, batch.regions), textures)
        # The small batches of large crops say too little for batch norm, so its statistics stay.
        self.generator.train(count == self.recipe.batch_size)
        noise = torch.randn(count, *self.generator.noise_shape(height, width), device=self.device)
        photos = self.generator(batch.inputs, style, noise, batch.photos.shape[-1] // width)
        return afar_and_close(batch, photos)

    def mismatch(self, fake: Views, real: Views, regions: Tensor) -> Tensor:
        recipe = self.recipe
        loss = recipe.pixel_weight * pixel_loss(fake[0], real[0], recipe.pixel_blur)
        if recipe.colour_weight:
            loss = loss + recipe.colour_weight * colour_loss(fake[0], real[0], regions)
        if recipe.feature_weight:
            loss = loss + recipe.feature_weight * feature_loss(fake, real)
        return loss

    @torch.no_grad()
    def sheet(self) -> Image.Image:
        """Rows of inputs, real photos and generated photos."""
        columns = []
        for index in range(min(SHEET_PAIRS, len(self.pairs))):
            pair = self.pairs.whole(index).to(self.device)
            shape = self.generator.noise_shape(*pair.inputs.shape[2:])
            noise = torch.randn(1, *shape, generator=torch.Generator().manual_seed(index))
            style = style_of(region_means(pair.photos, pair.regions), self.textures[pair.indices])
            photo = self.average(pair.inputs, style, noise.to(self.device), self.pairs.scale)
            photo = pooled(photo, pair.photos.shape[-1])
            columns.append(torch.cat([self.pairs.show(pair), pair.photos, photo]))
        cells = torch.stack(columns, dim=1).flatten(0, 1)
        return grid(cells, columns=len(columns))

    def fingerprint(self) -> int:
        return self.pairs.fingerprint()

    @cached_property
    def subject(self) -> tuple[dict[str, Any], Tensor]:
        return self.pairs.subject()

    def weights(self) -> Weights:
        subject, colours = self.subject
        bank = {"colours": colours, "textures": self.textures.cpu()}
        tensors = grouped(generator=self.average.state_dict(), bank=bank)
        return Weights("pix2pix", {"generator": self.settings, "subject": subject}, tensors)
