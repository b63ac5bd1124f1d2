"""How Pix2Pix is trained: `fast`, which ships, and `paper`, as in Isola et al. (2017)."""

import math
from dataclasses import dataclass
from typing import Literal

from ..training.recipe import Recipe


@dataclass(frozen=True, kw_only=True)
class Pix2PixRecipe(Recipe):
    networks: Literal["fast", "paper"]
    """Which generator and discriminator."""
    widths_g: tuple[int, ...]
    """The generator's features at each level of the U-Net, outermost first."""
    width_d: int
    """The discriminator's width."""
    texture_size: int
    """How many numbers describe a photo's textures to the fast generator."""
    pretrained: bool
    """Give the fast discriminator's ResNet-18 its ImageNet weights, and not random ones."""
    stages: int
    """How many of ResNet-18's four stages the fast discriminator uses."""
    crops: tuple[int, ...]
    """Sides of the training crops in px, each for an equal share of the run."""
    detail_share: float
    """The last share of the run, in which photos are made at 512 px if the data is that large."""
    pixel_weight: float
    """Weight of the L1 loss on pixels."""
    pixel_blur: int
    """Pictures are pooled by this many px for the L1 loss."""
    feature_weight: float
    """Weight of the L1 loss on ResNet features."""
    colour_weight: float
    """Weight of the error in the mean colours of wall, windows, trim, doors and sky."""
    discriminator_weight: float
    """Weight of the discriminator's own loss."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("widths_g", "width_d", "texture_size", "crops", "pixel_blur")
        if not 2 <= len(self.widths_g) <= 8:
            self.refuse("widths_g", "takes from 2 to 8 widths")
        if not 1 <= self.stages <= 4:
            self.refuse("stages", "must be from 1 to 4")
        multiple = max(64, 2 ** len(self.widths_g))
        if any(crop % multiple for crop in self.crops):
            self.refuse("crops", f"must be multiples of {multiple}")
        if self.pixel_blur > min(self.crops):
            self.refuse("pixel_blur", "must not be larger than a crop")
        if self.detail_share > 1:
            self.refuse("detail_share", "must be at most 1")
        if self.networks == "paper" and self.feature_weight:
            self.refuse(
                "feature_weight", "needs ResNet features, which only the fast networks have"
            )

    def crops_at(self, progress: float) -> tuple[int, int]:
        """How many crops a step takes, and their side. Larger crops come in smaller batches."""
        side = self.crops[int(progress * len(self.crops))]
        return math.ceil(self.batch_size * (self.crops[0] / side) ** 2), side


FAST = Pix2PixRecipe(
    networks="fast",
    epochs=220,
    batch_size=8,
    lr_g=0.002,
    lr_d=0.001,
    betas=(0.0, 0.99),
    optimizer_g="muon",
    decay_share=0.4,
    average=0.998,
    loss="hinge",
    widths_g=(32, 64, 128, 192, 256),
    width_d=128,
    texture_size=12,
    pretrained=True,
    stages=3,
    crops=(128, 256, 256, 256),
    detail_share=0.2,
    pixel_weight=2,
    pixel_blur=8,
    feature_weight=10,
    colour_weight=8,
    discriminator_weight=1,
)

PAPER = Pix2PixRecipe(
    networks="paper",
    epochs=200,
    batch_size=1,
    lr_g=0.0002,
    lr_d=0.0002,
    betas=(0.5, 0.999),
    optimizer_g="adam",
    decay_share=0,
    average=0,
    loss="cross-entropy",
    widths_g=(64, 128, 256, 512, 512, 512, 512, 512),
    width_d=64,
    texture_size=1,
    pretrained=False,
    stages=1,
    crops=(256,),
    detail_share=0,
    pixel_weight=100,
    pixel_blur=1,
    feature_weight=0,
    colour_weight=0,
    discriminator_weight=0.5,
)

RECIPES = {"fast": FAST, "paper": PAPER}
