"""Training Pix2Pix. Start reading at `step`."""

from typing import Any

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn.utils import parametrize

from ..devices import autocast
from ..sheets import grid, titled_rows
from ..training.trainer import Trainer, descend, initialise_as_in_papers, statistics
from ..weights import Weights, grouped
from .backbones import Backbone
from .crops import Crops
from .discriminators import PatchDiscriminator, ProjectedDiscriminator
from .eyes import Eyes, Views
from .generators import INPUT_SIDE, Generator, build_generator, style_of
from .glimpses import glimpses
from .losses import colour_loss, feature_loss, pixel_loss
from .pairs import Batch, Pairs
from .recipes import Pix2PixRecipe
from .regions import pooled
from .styles import Styles

STEADY_BATCH = 8


class Pix2PixTrainer(Trainer):
    recipe: Pix2PixRecipe
    generator: Generator

    def __init__(self, recipe: Pix2PixRecipe, pairs: Pairs, device: torch.device) -> None:
        self.pairs = pairs
        photos = pairs.whole(torch.randperm(len(pairs))[:16], device).photos
        backbones = [Backbone(b, recipe.pretrained, pairs.street_share) for b in recipe.backbones]
        self.eyes = Eyes(backbones, photos)
        self.styles = Styles(pairs, self.eyes, recipe.texture_size, device)
        self.settings: dict[str, Any] = {
            "networks": recipe.networks,
            "channels": pairs.channels,
            "style_size": self.styles.colours[0].numel() + recipe.texture_size,
            "widths": recipe.widths_g,
            "extra_blocks": recipe.extra_blocks,
            "scale": recipe.scale or (2 if pairs.has_detail and recipe.detail_share else 1),
        }
        generator = build_generator(**self.settings)
        discriminator: nn.Module
        if recipe.networks == "fast":
            views = self.eyes.look(photos[:1])
            discriminator = ProjectedDiscriminator(pairs.channels, recipe.width_d, views)
        else:
            discriminator = PatchDiscriminator(pairs.channels, recipe.width_d)
            initialise_as_in_papers(generator, discriminator)
        super().__init__(recipe, generator, discriminator, len(pairs), device)

    def examples(self, progress: float) -> Crops:
        recipe = self.recipe
        scale = self.generator.scale if progress >= 1 - recipe.detail_share else 1
        return self.pairs.random_crops(*recipe.crops_at(progress), scale, recipe.mirror)

    def step(self, *crops: Tensor) -> dict[str, Tensor]:
        recipe, batch = self.recipe, self.pairs.varied_batch(*crops)
        borrowed = int(recipe.borrowed_share * len(batch.photos))
        close_ups = round(recipe.close_up_share * len(batch.photos) + 0.01)

        # The generator paints, and the eyes look at both photos.
        colours, textures = self.styles.for_training(batch, borrowed)
        photos = self.paint(batch, style_of(colours, textures))  # (batch, 3, h, w)
        inputs, *both = glimpses(batch.inputs, batch.photos, photos, close_ups)
        real, fake = map(self.eyes.look, both)

        # The discriminator learns to tell them apart.
        with autocast(self.device), parametrize.cached():
            real_scores = self.learning_d(real, inputs)
            fake_scores = self.learning_d([view.detach() for view in fake], inputs)
        loss_d = self.adversarial.for_discriminator(real_scores, fake_scores)
        descend(self.optimizer_d, recipe.discriminator_weight * loss_d)

        # The generator learns to fool it, in the colours asked for, and near the real photo.
        with autocast(self.device):
            loss_g = self.adversarial.for_generator(self.discriminator(fake, inputs))
        mismatch = self.mismatch(*([view[borrowed:] for view in views] for views in (fake, real)))
        mismatch = mismatch + recipe.colour_weight * colour_loss(photos, colours, batch.regions)
        descend(self.optimizer_g, loss_g + mismatch)

        more = self.variety(batch.photos, photos) | {"mismatch": mismatch}
        return statistics(loss_d, loss_g, real_scores, fake_scores) | more

    def paint(self, batch: Batch, style: Tensor) -> Tensor:
        """The generator's photos, at the size of the real ones."""
        count, _, height, width = batch.inputs.shape
        # Small batches say too little for batch norm, so there it keeps any statistics that it has.
        has_statistics = self.fine_tuning or width != self.recipe.crops[0]
        self.generator.train(count >= STEADY_BATCH or not has_statistics)
        noise = torch.randn(count, *self.generator.noise_shape(height, width), device=self.device)
        with autocast(self.device):
            return pooled(self.learning_g(batch.inputs, style, noise), batch.photos.shape[-1])

    def mismatch(self, fake: Views, real: Views) -> Tensor:
        recipe = self.recipe
        loss = recipe.pixel_weight * pixel_loss(fake[0], real[0], recipe.pixel_blur)
        if recipe.feature_weight:
            loss = loss + recipe.feature_weight * feature_loss(fake, real)
        return loss

    def preview(self) -> Image.Image:
        batch = self.pairs.first_few(self.device)
        return titled_rows({"input": self.pairs.show(batch.inputs), "target": batch.photos})

    def sheet(self) -> Image.Image:
        batch = self.pairs.first_few(self.device)
        rows = {"input": self.pairs.show(batch.inputs), "target": batch.photos}
        return titled_rows(rows | {"generated": self.average_photos(batch.inputs)})

    def showcase(self) -> Image.Image:
        inputs = self.pairs.showcase(self.device)
        return grid(self.average_photos(inputs), columns=len(inputs))

    @torch.no_grad()
    def average_photos(self, inputs: Tensor) -> Tensor:
        """In the styles of the first training photos, and always with the same noise."""
        photos, fixed = [], torch.Generator().manual_seed(0)
        for index, one in enumerate(inputs.split(1)):  # the paper's batch norm must see one alone
            noise = torch.randn(1, *self.generator.noise_shape(*one.shape[2:]), generator=fixed)
            look = [index % len(self.styles.colours)]
            style = style_of(self.styles.colours[look], self.styles.textures[look])
            photos.append(pooled(self.average(one, style, noise.to(self.device)), INPUT_SIDE))
        return torch.cat(photos)

    def fingerprint(self) -> int:
        return self.pairs.fingerprint()

    def weights(self) -> Weights:
        bank = {"colours": self.styles.colours, "textures": self.styles.textures}
        settings = {"generator": self.settings, "subject": self.pairs.subject()}
        return Weights("pix2pix", settings, grouped(generator=self.average.state_dict(), bank=bank))
