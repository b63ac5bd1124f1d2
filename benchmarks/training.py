"""A training step of each recipe, and on ten times the data: `python -m benchmarks.training`."""

from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from gan_core.commands.trainable import TRAINABLE
from gan_core.devices import choose_device
from gan_core.pix2pix.recipes import Pix2PixRecipe
from tests.synthetic import write_cmp, write_mnist

from .timing import Job, in_turns, report

DEVICE = choose_device()
STEPS = 1 if DEVICE.type == "cpu" else 10  # a GPU works while the next batch is cut


def steps(model: str, name: str, data: Path) -> Job:
    """Some of the last steps of a run, which are the dearest."""
    recipe = TRAINABLE[model].recipes[name]
    if isinstance(recipe, Pix2PixRecipe):
        recipe = replace(recipe, pretrained=False)  # takes as long, and needs no download
    with redirect_stdout(StringIO()):
        trainer = TRAINABLE[model].trainer(recipe, data, None, DEVICE)
    return lambda: [trainer.advance(0, 0.9) for _ in range(STEPS)][-1]["loss_d"].item()


def compare(model: str, small: Path, large: Path) -> None:
    names = ["paper", "fast"] + ["gpu"] * (DEVICE.type != "cpu")
    jobs = {name: steps(model, name, small) for name in names}
    times = in_turns(jobs | {"fast, ten times the data": steps(model, "fast", large)}, 15)
    for name, taken in times.items():
        report(f"{model} {name}, {DEVICE}", taken / STEPS, times["paper"] / STEPS)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        compare("pix2pix", *(write_cmp(root / f"{n}", range(n), side=512) for n in (20, 200)))
        compare("dcgan", *(write_mnist(root / f"{n}", n) for n in (6000, 60000)))
