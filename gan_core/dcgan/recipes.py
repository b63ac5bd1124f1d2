"""How DCGAN is trained: `fast` and then `polish`, or `paper`, as in Radford et al. (2016)."""

from dataclasses import dataclass, replace
from typing import Self

from ..training.recipe import Recipe
from ..weights import Weights


@dataclass(frozen=True, kw_only=True)
class DcganRecipe(Recipe):
    conditional: bool
    """Tell both networks which digit a picture shows."""
    latent_size: int
    """How many random numbers make a digit."""
    latent_deviation: float
    """Of the latents in training. Sampling's is 1, so less gives more varied, wilder samples."""
    width_g: int
    """The generator's features at 14 px; there are twice as many at 7 px, and so on."""
    width_d: int
    """The discriminator's features at 14 px."""
    batch_norm_d: bool
    """Use batch norm in the discriminator."""
    summary_size: int
    """Features in a last layer of the discriminator that sees the whole digit, or 0 for none."""
    noise_d: float
    """Deviation of the noise through which the discriminator sees every picture."""
    spread_weight: float
    """Weight of the generator's loss when its digits' features spread otherwise than real ones'."""
    digit_weight: float
    """Weight of the generator's loss when the discriminator reads another digit than was asked."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_positive("latent_size", "latent_deviation", "width_g", "width_d")

    def shaped_like(self, weights: Weights) -> Self:
        shape = weights.settings["generator"]
        return replace(self, latent_size=shape["latent_size"], width_g=shape["width"])


FAST = DcganRecipe(
    epochs=16,
    batch_size=100,
    lr_g=0.001,
    lr_d=0.001,
    betas=(0.5, 0.999),
    optimizer_g="adam",
    optimizer_d="adam",
    decay_share=0.3,
    average=0.998,
    loss="cross-entropy",
    conditional=True,
    latent_size=32,
    latent_deviation=1,
    width_g=48,
    width_d=32,
    batch_norm_d=False,
    summary_size=0,
    noise_d=0,
    spread_weight=0,
    digit_weight=0.1,
)

POLISH = replace(
    FAST,
    epochs=7,
    batch_size=200,
    lr_g=0.0006,
    average=0.99,
    latent_deviation=0.94,
    summary_size=256,
    noise_d=0.05,
    spread_weight=20,
    digit_weight=0.015,
)

PAPER = DcganRecipe(
    epochs=100,
    batch_size=100,
    lr_g=0.0002,
    lr_d=0.0002,
    betas=(0.5, 0.999),
    optimizer_g="adam",
    optimizer_d="adam",
    decay_share=0,
    average=0,
    loss="cross-entropy",
    conditional=False,
    latent_size=100,
    latent_deviation=1,
    width_g=64,
    width_d=32,
    batch_norm_d=True,
    summary_size=0,
    noise_d=0,
    spread_weight=0,
    digit_weight=0,
)

RECIPES = {"fast": FAST, "polish": POLISH, "gpu": FAST, "paper": PAPER}
