"""How Pix2Pix is trained: `fast` and then `polish`, `gpu` in one long run, or `paper`."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self

from ..training.recipe import Recipe
from ..weights import Weights
from .backbones import BackboneName


@dataclass(frozen=True, kw_only=True)
class Pix2PixRecipe(Recipe):
    networks: Literal["fast", "paper"]
    """Which generator and discriminator."""
    widths_g: tuple[int, ...]
    """The generator's features at each level of the U-Net, outermost first."""
    extra_blocks: tuple[int, ...]
    """The levels, counted from 0, at which the fast generator has one more block."""
    scale: Literal[1, 2] | None = None
    """The photo's side over the input's. Without it, 2 if the photos are large enough."""
    width_d: int
    """The discriminator's width."""
    texture_size: int
    """How many numbers describe a photo's textures to the fast generator."""
    backbones: tuple[BackboneName, ...]
    """The frozen networks through which the fast discriminator looks."""
    pretrained: bool
    """Give them their ImageNet weights, and not random ones."""
    mirror: bool
    """Flip half of the pictures. Turn it off where left and right matter, as in writing."""
    crops: tuple[int, ...]
    """Sides of the training crops in px, each for an equal share of the run."""
    detail_share: float
    """The last share of the run, in which photos are made at 512 px if the data is that large."""
    close_up_share: float
    """The share of 512 px photos that are also judged up close."""
    borrowed_share: float
    """The share of a batch that is painted in another photo's style, and has none to match."""
    pixel_weight: float
    """Weight of the L1 loss on pixels."""
    pixel_blur: int
    """Pictures are pooled by this many px for the L1 loss."""
    feature_weight: float
    """Weight of the L1 loss on the backbones' features."""
    colour_weight: float
    """Weight of the error in the mean colours of wall, windows, trim, doors and sky."""
    discriminator_weight: float
    """Weight of the discriminator's own loss."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("widths_g", "width_d", "texture_size", "crops", "pixel_blur")
        if not 2 <= len(self.widths_g) <= 8:
            self.refuse("widths_g", "takes from 2 to 8 widths")
        if any(level >= len(self.widths_g) for level in self.extra_blocks):
            self.refuse("extra_blocks", f"takes levels from 0 to {len(self.widths_g) - 1}")
        multiple = max(64, 2 ** len(self.widths_g))
        if any(crop % multiple for crop in self.crops):
            self.refuse("crops", f"must be multiples of {multiple}")
        if self.pixel_blur > min(self.crops):
            self.refuse("pixel_blur", "must not be larger than a crop")
        if self.borrowed_share >= 1:
            self.refuse("borrowed_share", "must be below 1")
        if self.networks == "paper" and (self.detail_share or self.scale == 2):
            self.refuse("detail_share" if self.detail_share else "scale", "needs the fast networks")
        if self.scale == 2 and not self.detail_share:
            self.refuse("detail_share", "must be above 0 for photos of twice the input's side")
        if self.feature_weight and not self.backbones:
            self.refuse("feature_weight", "needs --backbones")

    def shaped_like(self, weights: Weights) -> Self:
        shape = weights.settings["generator"]
        if shape["networks"] != self.networks:
            self.refuse("init", f"is given {shape['networks']} weights; use that --recipe")
        if self.networks == "paper":
            return replace(self, widths_g=tuple(shape["widths"]))
        return replace(
            self,
            widths_g=tuple(shape["widths"]),
            extra_blocks=tuple(shape["extra_blocks"]),
            texture_size=weights.tensors["bank.textures"].shape[1],
            scale=shape["scale"],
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
    optimizer_d="adam",
    decay_share=0.4,
    average=0.998,
    loss="hinge",
    widths_g=(32, 64, 128, 192, 256),
    extra_blocks=(),
    width_d=128,
    texture_size=12,
    backbones=("resnet",),
    pretrained=True,
    mirror=True,
    crops=(128, 256, 256, 256),
    detail_share=0.2,
    close_up_share=0.25,
    borrowed_share=0,
    pixel_weight=2,
    pixel_blur=8,
    feature_weight=10,
    colour_weight=8,
    discriminator_weight=1,
)

GPU = replace(
    FAST,
    epochs=1600,
    batch_size=16,
    average=0.999,
    extra_blocks=(2, 3),
    texture_size=32,
    backbones=("resnet", "convnext", "vit"),
    crops=(256,),
    detail_share=1,
    close_up_share=0.5,
    borrowed_share=0.375,
)

POLISH = replace(
    GPU,
    epochs=10,
    batch_size=4,
    lr_g=0.001,
    average=0.995,
    backbones=("resnet", "vit"),
    borrowed_share=0.25,
    feature_weight=16,
    colour_weight=20,
)

PAPER = Pix2PixRecipe(
    networks="paper",
    epochs=200,
    batch_size=1,
    lr_g=0.0002,
    lr_d=0.0002,
    betas=(0.5, 0.999),
    optimizer_g="adam",
    optimizer_d="adam",
    decay_share=0,
    average=0,
    loss="cross-entropy",
    widths_g=(64, 128, 256, 512, 512, 512, 512, 512),
    extra_blocks=(),
    width_d=64,
    texture_size=1,
    backbones=(),
    pretrained=False,
    mirror=True,
    crops=(256,),
    detail_share=0,
    close_up_share=0,
    borrowed_share=0,
    pixel_weight=100,
    pixel_blur=1,
    feature_weight=0,
    colour_weight=0,
    discriminator_weight=0.5,
)

RECIPES = {"fast": FAST, "polish": POLISH, "gpu": GPU, "paper": PAPER}
