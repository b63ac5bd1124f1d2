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

from .timing import milliseconds, report

DEVICE = choose_device()


def step(model: str, name: str, data: Path) -> float:
    """One of the last steps of a run, which are the dearest."""
    recipe = TRAINABLE[model].recipes[name]
    if isinstance(recipe, Pix2PixRecipe):
        recipe = replace(recipe, pretrained=False)  # takes as long, and needs no download
    with redirect_stdout(StringIO()):
        trainer = TRAINABLE[model].trainer(recipe, data, None, DEVICE)

    def steps(count: int) -> float:
        return [trainer.advance(0, 0.9) for _ in range(count)][-1]["loss_d"].item()

    count = 1 if DEVICE.type == "cpu" else 10  # a GPU works while the next batch is cut
    return milliseconds(lambda: steps(count), 7) / count


def compare(model: str, small: Path, large: Path) -> None:
    peer = step(model, "paper", small)
    report(f"peer: {model} paper, {DEVICE}", peer, peer)
    report(f"{model} fast", step(model, "fast", small), peer)
    report(f"{model} fast, ten times the data", step(model, "fast", large), peer)
    if DEVICE.type != "cpu":
        report(f"{model} gpu", step(model, "gpu", small), peer)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        compare("pix2pix", *(write_cmp(root / f"{n}", range(n), side=512) for n in (20, 200)))
        compare("dcgan", *(write_mnist(root / f"{n}", n) for n in (6000, 60000)))
