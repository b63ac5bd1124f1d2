"""What `train.py` can train: each model with its recipes and its data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from ..dcgan import recipes as dcgan_recipes
from ..dcgan.data import download_digits, read_digits
from ..dcgan.trainer import DcganTrainer
from ..facades.data import download_facades, read_buildings
from ..facades.pairs import FastFacades, PaperFacades
from ..pix2pix import recipes as pix2pix_recipes
from ..pix2pix.trainer import Pix2PixTrainer
from ..training.recipe import Recipe
from ..training.trainer import Trainer


@dataclass(frozen=True)
class Trainable:
    recipes: Mapping[str, Recipe]
    download: Callable[[], Path]
    trainer: Callable[[Any, Path, torch.device], Trainer]
    typical_minutes: Mapping[str, int]
    """Of each recipe, roughly, on two CPU cores."""


def _pix2pix(recipe: pix2pix_recipes.Pix2PixRecipe, data: Path, device: torch.device) -> Trainer:
    pairs = FastFacades if recipe.networks == "fast" else PaperFacades
    return Pix2PixTrainer(recipe, pairs(read_buildings(data)), device)


def _dcgan(recipe: dcgan_recipes.DcganRecipe, data: Path, device: torch.device) -> Trainer:
    return DcganTrainer(recipe, read_digits(data), device)


TRAINABLE = {
    "pix2pix": Trainable(
        pix2pix_recipes.RECIPES, download_facades, _pix2pix, {"fast": 110, "paper": 490}
    ),
    "dcgan": Trainable(dcgan_recipes.RECIPES, download_digits, _dcgan, {"fast": 11, "paper": 35}),
}
