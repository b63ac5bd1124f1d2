"""Train Pix2Pix on facades, DCGAN on MNIST, or with no model named, both.

With no arguments at all, the new weights replace those that the app opens.
Name a model before --help to see the options of its recipe.
"""

import argparse
import math
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any, Literal

import tyro

from ..dcgan.data import FILES as MNIST_FILES
from ..devices import choose_device, fastest_dtype
from ..errors import InputError
from ..seeds import checked_seed
from ..training.install import install
from ..training.loop import Budget, run, seed_step
from ..training.recipe import Recipe
from ..training.run_folder import RunFolder
from . import plain_errors
from .trainable import TRAINABLE


@dataclass(frozen=True)
class Options:
    model: tyro.conf.Positional[Literal["pix2pix", "dcgan"] | None] = None
    """What to train."""
    recipe: Literal["fast", "paper"] = "fast"
    """fast is what ships; paper has the classic networks and losses."""
    data: Path | None = None
    """The data set's folder. Without it, the data is downloaded once."""
    out: Path | None = None
    """The run's folder. Without it, one under runs/. The same command continues a run."""
    minutes: float | None = None
    """Train for this long."""
    steps: int | None = None
    """Train for this many steps."""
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
        for name, value in (("minutes", self.minutes), ("steps", self.steps)):
            if value is not None and not 0 < value < math.inf:
                raise InputError(f"--{name} must be finite and above 0")
        if self.data and not self.data.is_dir():
            raise InputError(f"{self.data}: no such folder")


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    jobs = plan(arguments)
    if not any(options.steps for options, _ in jobs):
        print(_forecast(jobs))
    for options, recipe in jobs:
        train(options, recipe)


def plan(arguments: Sequence[str]) -> list[tuple[Options, Recipe]]:
    """The options and the recipe of each model that these arguments ask for."""
    # The model and the recipe decide which further options there are, so they are read first.
    peek = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    peek.add_argument("--recipe", choices=("fast", "paper"), default="fast")
    peek.add_argument("--data", type=Path)
    chosen, rest = peek.parse_known_args(arguments)
    models = [word for word in rest if word in TRAINABLE][:1] or list(TRAINABLE)
    if len(models) > 1 and chosen.data:
        models = ["dcgan" if (chosen.data / MNIST_FILES[0]).exists() else "pix2pix"]

    minutes = {model: TRAINABLE[model].typical_minutes[chosen.recipe] for model in models}
    jobs = []
    for model in models:
        options, recipe = _parse(arguments, TRAINABLE[model].recipes[chosen.recipe])
        options = replace(options, model=options.model or model)  # type: ignore[arg-type]
        if len(models) > 1:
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
    return tyro.cli(both, args=arguments, default=(Options(), recipe), description=__doc__)


def _forecast(jobs: list[tuple[Options, Recipe]]) -> str:
    if jobs[0][0].minutes:
        return f"Training will take {sum(options.minutes or 0 for options, _ in jobs):.3g} minutes."
    minutes = 0.0
    for options, recipe in jobs:
        trainable = TRAINABLE[str(options.model)]
        share = recipe.epochs / trainable.recipes[options.recipe].epochs
        minutes += share * trainable.typical_minutes[options.recipe]
    return (
        f"Training will take about {math.ceil(minutes)} minutes on two recent CPU cores. "
        "The bar shows the time left here; --minutes M sets it."
    )


def train(options: Options, recipe: Recipe) -> None:
    model, device = str(options.model), choose_device(options.device)
    folder = RunFolder(options.out or _default_folder(options, recipe))
    data = options.data or TRAINABLE[model].download()
    seed_step(options.seed, 0)
    trainer = TRAINABLE[model].trainer(recipe, data, device)
    if options.minutes:
        budget = Budget(seconds=60 * options.minutes)
    else:
        epoch = math.ceil(trainer.picture_count / recipe.batch_size)
        budget = Budget(steps=options.steps or recipe.epochs * epoch)

    settings = {
        "model": model,
        "seed": options.seed,
        "data": trainer.fingerprint(),
        **asdict(recipe),
    }
    del settings["epochs"]  # a run may be made longer
    with folder.claimed(settings):
        precision = str(fastest_dtype(device)).removeprefix("torch.")
        print(
            f"{model}: {trainer.picture_count:,} pictures, {device} in {precision}, {folder.path}"
        )
        try:
            run(trainer, folder, budget, options.seed)
        except KeyboardInterrupt:
            print("Stopped and saved. The same command continues this run.")
            raise
        print(f"Finished. The weights are in {folder.weights}")
        if options.install:
            install(model, folder)


def _default_folder(options: Options, recipe: Recipe) -> Path:
    """The same for the same command, so that it finds its run again."""
    command = repr((options.data, options.minutes, options.steps, options.seed, recipe))
    return Path("runs", f"{options.model}-{options.recipe}-{zlib.crc32(command.encode()):08x}")
