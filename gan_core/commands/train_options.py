"""Reading `train.py`'s arguments into the options and the recipe of each model to train."""

import argparse
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any, Literal, get_args

import tyro

from ..data.idx import find_idx
from ..errors import InputError
from ..seeds import checked_seed
from ..training.recipe import Recipe
from .trainable import TRAINABLE

RecipeName = Literal["fast", "polish", "gpu", "paper"]

HELP = """Train Pix2Pix, DCGAN, or with no model named, both.

With no arguments at all, the new weights replace those that the app opens.
Name a model before --help to see the options of its recipe.
"""


@dataclass(frozen=True)
class Options:
    model: tyro.conf.Positional[Literal["pix2pix", "dcgan"] | None] = None
    """What to train."""
    recipe: RecipeName = "fast"
    """fast suits any machine, and polish improves its weights; gpu is long; paper is classic."""
    data: Path | None = None
    """The data set's folder. Without it, the data is downloaded once."""
    input: str | None = None
    """Which side of a pair is the input: left or right, or a folder's name, or a file type."""
    init: str | None = None
    """Weights to fine-tune: pix2pix, dcgan, a file, a run folder, or USER/NAME on the Hub."""
    out: Path | None = None
    """The run's folder. Without it, one under runs/. The same command continues a run."""
    minutes: float | None = None
    """Train for this long."""
    steps: int | None = None
    """Train for this many steps."""
    patience: int = 500
    """Stop when a won discriminator or a collapsed generator has lasted this many steps."""
    seed: int = 0
    """Decides the starting weights and every random choice."""
    device: str = "auto"
    """auto, cpu, cuda, cuda:1, mps..."""
    install: tyro.conf.FlagCreatePairsOff[bool] = False
    """Make the result the weights that the app opens. The previous ones go to the run's folder."""

    def __post_init__(self) -> None:
        checked_seed(self.seed)
        if self.minutes is not None and self.steps is not None:
            raise InputError("give --minutes or --steps, not both")
        for name in ("minutes", "steps", "patience"):
            value = getattr(self, name)
            if value is not None and not 0 < value < math.inf:
                raise InputError(f"--{name} must be finite and above 0")
        if self.recipe == "polish" and not self.init:
            raise InputError("--recipe polish improves trained weights; name them with --init")
        if self.data and not self.data.is_dir():
            raise InputError(f"{self.data}: no such folder")


def plan(arguments: Sequence[str]) -> list[tuple[Options, Recipe]]:
    """The options and the recipe of each model that these arguments ask for."""
    # The model and the recipe decide which further options there are, so they are read first.
    peek = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    peek.add_argument("--recipe", choices=get_args(RecipeName), default="fast")
    peek.add_argument("--data", type=Path)
    for option in ("--init", "--input", "--out"):  # whose values may look like a model's name
        peek.add_argument(option)
    chosen, rest = peek.parse_known_args(arguments)
    models = [word for word in rest if word in TRAINABLE][:1] or list(TRAINABLE)
    if len(models) > 1 and chosen.data:
        models = ["dcgan" if find_idx(chosen.data) else "pix2pix"]

    minutes = {model: TRAINABLE[model].typical_minutes[chosen.recipe] for model in models}
    jobs = []
    for model in models:
        options, recipe = _parse(arguments, TRAINABLE[model].recipes[chosen.recipe])
        options = replace(options, model=options.model or model)  # type: ignore[arg-type]
        if len(models) > 1:
            if options.init:
                raise InputError("name the model that --init is for: pix2pix or dcgan")
            share = minutes[model] / sum(minutes.values())
            options = replace(
                options,
                out=options.out and options.out / model,
                minutes=options.minutes and options.minutes * share,
                install=options.install or not arguments,
            )
        jobs.append((options, recipe))
    return jobs


def _parse(arguments: Sequence[str], recipe: Recipe) -> tuple[Options, Recipe]:
    unnamed = [Annotated[kind, tyro.conf.arg(name="")] for kind in (Options, type(recipe))]
    both: Any = GenericAlias(tuple, tuple(unnamed))
    return tyro.cli(both, args=arguments, default=(Options(), recipe), description=HELP)
