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
from gan_core.devices import choose_device
from gan_core.facades.classes import label_picture
from tests.synthetic import facade

from .timing import milliseconds, paper_unet, report

CLASSES = facade(np.random.default_rng(0))
LABELS = label_picture(CLASSES)

FIRST_PHOTO = """
import sys, time, gan_core
started = time.perf_counter()
gan_core.load("pix2pix", "cpu").render(sys.argv[1])
print(1000 * (time.perf_counter() - started))
"""


def facades(jpeg: Path, device: torch.device) -> None:
    peer, model = paper_unet(device), gan_core.load("pix2pix", str(device))
    report(f"peer: paper U-Net, 256 px, {device}", peer, peer)
    jobs = {
        f"{size} px": partial(model.render, LABELS, size=size) for size in (256, 512, 1024, 2048)
    }
    large = LABELS.resize((2048, 2048), Image.Resampling.NEAREST)
    jobs["a box of 128 px in 512 px"] = partial(model.render, LABELS, box=(192, 192, 320, 320))
    jobs["512 px, from a JPEG file"] = partial(model.render, jpeg)
    jobs["512 px, from 2048 px labels"] = partial(model.render, large)
    jobs["4096x512 px"] = partial(model.render, label_picture(np.tile(CLASSES, 8)))
    with patch("gan_core.pix2pix.model.fastest_dtype", return_value=torch.float32):
        jobs["512 px in float32"] = partial(gan_core.load("pix2pix", str(device)).render, LABELS)
    for name, job in jobs.items():
        report(f"render {name}", milliseconds(job), peer)


def command(jpeg: Path) -> None:
    def python(code: str, *arguments: str | Path) -> bytes:
        return subprocess.check_output([sys.executable, "-c", code, *arguments])

    peer = milliseconds(lambda: python("import torch"), 1)
    report("peer: starting Python and importing PyTorch", peer, peer)
    report(
        "loading, and the first photo, beyond the imports", float(python(FIRST_PHOTO, jpeg)), peer
    )
    for count in (1, 100):
        arguments = ["render", "--device", "cpu", *[jpeg] * count, "--out", jpeg.parent / "photos"]
        job = partial(python, "from demo.cli import main; main()", *map(str, arguments))
        report(f"gan-studio render, {count} JPEG", milliseconds(job, 1), peer)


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
        LABELS.save(file := Path(scratch, "labels.jpg"))
        for device in dict.fromkeys([choose_device(), torch.device("cpu")]):
            facades(file, device)
        command(file)
    digits()
