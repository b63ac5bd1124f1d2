"""The `train` command: from options to a finished run."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..devices import choose_device, fastest_dtype
from ..errors import InputError
from ..loading import find_weights
from ..training import team
from ..training.install import install
from ..training.loop import Budget, Run, follow, seed_step
from ..training.recipe import Recipe
from ..training.run_folder import RunFolder
from ..training.trainer import Trainer
from . import plain_errors
from .train_options import Options, plan
from .trainable import TRAINABLE


@plain_errors()
def main(arguments: Sequence[str]) -> None:
    jobs = plan(arguments)
    with team.joined():
        if not any(options.steps for options, _ in jobs):
            print(_forecast(jobs))
        for options, recipe in jobs:
            train(options, recipe)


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
    folder = RunFolder(options.out or _default_folder(options, recipe))
    trainer = _trainer(options, recipe)
    if team.rank():
        return follow(trainer, folder, options.seed)
    with team.led(), folder.claimed(_settings(options, trainer)):
        precision = str(fastest_dtype(trainer.device)).removeprefix("torch.")
        place = f"{trainer.device} in {precision}" + f", {team.size()} processes" * (
            team.size() > 1
        )
        print(f"{options.model}: {trainer.picture_count:,} pictures, {place}, {folder.path}")
        folder.reports.add_preview(trainer.preview())
        print(f"See how the data was understood in {folder.reports.preview}")
        try:
            Run(trainer, folder, _budget(options, trainer), options.seed).train(options.patience)
        except KeyboardInterrupt:
            print("Stopped and saved. The same command continues this run.")
            raise
        except OSError as error:
            raise InputError(
                f"could not write to {folder.path}: {error.strerror or error}. "
                "Once that is mended, the same command continues from the last save"
            ) from error
        print(f"Finished. The weights are in {folder.weights}")
        if options.install:
            _install(str(options.model), trainer, folder)
    return None


def _trainer(options: Options, recipe: Recipe) -> Trainer:
    trainable = TRAINABLE[str(options.model)]
    device = team.own_device(choose_device(options.device))
    start = find_weights(options.init) if options.init else None
    if start:
        if start.model != options.model:
            raise InputError(
                f"{options.init}: these are {start.model} weights, not {options.model}"
            )
        recipe = recipe.shaped_like(start)
    data = options.data or trainable.download()
    seed_step(options.seed, 0)
    trainer = trainable.trainer(recipe, data, options.input, device)
    if start:
        trainer.start_from(start)
    return trainer


def _install(model: str, trainer: Trainer, folder: RunFolder) -> None:
    if model == "pix2pix" and trainer.weights().settings["subject"]["name"] != "facades":
        raise InputError(
            "not installed, because the app's own Pix2Pix is for facades. "
            f"Open these weights with --checkpoint {folder.path}"
        )
    install(model, folder)


def _budget(options: Options, trainer: Trainer) -> Budget:
    if options.minutes:
        return Budget(seconds=60 * options.minutes)
    epoch = math.ceil(trainer.picture_count / (trainer.recipe.batch_size * team.size()))
    return Budget(steps=options.steps or trainer.recipe.epochs * epoch)


def _settings(options: Options, trainer: Trainer) -> dict[str, Any]:
    """What may not change when a run continues."""
    settings = {"model": options.model, "seed": options.seed, "init": options.init}
    settings |= {"data": trainer.fingerprint(), **asdict(trainer.recipe)}
    del settings["epochs"]
    return settings


def _default_folder(options: Options, recipe: Recipe) -> Path:
    """The same for the same command, so that it finds its run again."""
    length = options.minutes, options.steps
    command = repr((options.data, options.input, options.init, length, options.seed, recipe))
    return Path("runs", f"{options.model}-{options.recipe}-{zlib.crc32(command.encode()):08x}")
