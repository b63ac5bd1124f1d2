"""Rendering and sampling, from Python and from the command: `python -m benchmarks.drawing`."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import torch
from PIL import Image

import gan_core
from gan_core.dcgan.networks import Generator
from gan_core.dcgan.recipes import PAPER
from gan_core.facades.classes import label_picture
from gan_core.pictures import PictureSource
from tests.synthetic import facade

from .timing import milliseconds, paper_unet, report


def facades(folder: Path) -> None:
    peer, model = paper_unet(), gan_core.load("pix2pix", "cpu")
    report("peer: paper U-Net, 256 px", peer, peer)
    classes = facade(np.random.default_rng(0))
    labels = label_picture(classes)
    labels.save(folder / "labels.jpg")
    sources: dict[str, PictureSource] = {
        "512 px": labels,
        "512 px, from a JPEG file": folder / "labels.jpg",
        "512 px, from 2048 px labels": labels.resize((2048, 2048), Image.Resampling.NEAREST),
        "4096x512 px": label_picture(np.tile(classes, 8)),
    }
    for name, source in sources.items():
        report(f"render {name}", milliseconds(partial(model.render, source)), peer)
    with patch("gan_core.pix2pix.model.fastest_dtype", return_value=torch.float32):
        model = gan_core.load("pix2pix", "cpu")
    report("render 512 px in float32", milliseconds(partial(model.render, labels)), peer)


def command(folder: Path) -> None:
    def python(code: str, *arguments: str | Path) -> float:
        line = [sys.executable, "-c", code, *arguments]
        return milliseconds(lambda: subprocess.run(line, check=True, capture_output=True), 1)

    peer = python("import torch")
    report("peer: starting Python and importing PyTorch", peer, peer)
    for count in (1, 100):
        arguments = ["render", *[folder / "labels.jpg"] * count, "--out", folder / "photos"]
        taken = python("from demo.cli import main; main()", *arguments)  # type: ignore[arg-type]
        report(f"gan-studio render, {count} JPEG", taken, peer)


@torch.inference_mode()
def digits() -> None:
    model = gan_core.load("dcgan", "cpu")
    network = Generator(PAPER.latent_size, 0, PAPER.width_g).eval()
    for count in (1, 1000):
        latents = torch.randn(count, PAPER.latent_size)
        peer = milliseconds(partial(network, latents, torch.empty(0)), 5)
        report(f"peer: paper DCGAN, {count} in one batch", peer, peer)
        report(f"sample {count}", milliseconds(partial(model.sample, count), 5), peer)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        facades(Path(scratch))
        command(Path(scratch))
    digits()
