"""What `train.py` can train: each model with its recipes and its data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from ..dcgan import recipes as dcgan_recipes
from ..dcgan.data import download_digits, read_digits
from ..dcgan.trainer import DcganTrainer
from ..facades.data import download_facades
from ..pix2pix import recipes as pix2pix_recipes
from ..pix2pix.trainer import Pix2PixTrainer
from ..training.recipe import Recipe
from ..training.trainer import Trainer
from .pair_folder import PairFolder


@dataclass(frozen=True)
class Trainable:
    recipes: Mapping[str, Recipe]
    download: Callable[[], Path]
    trainer: Callable[[Any, Path, str | None, torch.device], Trainer]
    """From a recipe, the data's folder, `--input` and a device."""
    typical_minutes: Mapping[str, int]
    """Of each recipe, roughly, on two CPU cores."""


def _pix2pix(
    recipe: pix2pix_recipes.Pix2PixRecipe, data: Path, side: str | None, device: torch.device
) -> Trainer:
    folder = PairFolder(data, side, "train")
    print(folder)
    return Pix2PixTrainer(recipe, folder.read(recipe.networks), device)


def _dcgan(
    recipe: dcgan_recipes.DcganRecipe, data: Path, side: str | None, device: torch.device
) -> Trainer:
    digits = read_digits(data)
    names = digits.class_names
    shown = ", ".join(names[:12]) + (", ..." if len(names) > 12 else "")
    print(f"The {len(names)} classes are {shown}." if names else "The pictures have no classes.")
    return DcganTrainer(recipe, digits, device)


TRAINABLE = {
    "pix2pix": Trainable(
        pix2pix_recipes.RECIPES,
        download_facades,
        _pix2pix,
        {"fast": 110, "polish": 70, "gpu": 6000, "paper": 490},
    ),
    "dcgan": Trainable(
        dcgan_recipes.RECIPES,
        download_digits,
        _dcgan,
        {"fast": 11, "polish": 9, "gpu": 11, "paper": 35},
    ),
}
