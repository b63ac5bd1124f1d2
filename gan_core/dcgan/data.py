"""MNIST's training digits."""

import gzip
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from torch import Tensor
from torchvision.datasets.mnist import MNIST, read_image_file, read_label_file

from ..errors import InputError
from ..training.downloads import cache_folder, fetch
from .networks import SIDE

FILES = ("train-images-idx3-ubyte.gz", "train-labels-idx1-ubyte.gz")
CLASSES = 10


class Digits(NamedTuple):
    pictures: Tensor
    """uint8 (n, 28, 28), white on black."""
    digits: Tensor
    """(n,)"""


def download_digits() -> Path:
    folder = cache_folder() / "mnist"
    for name in FILES:
        fetch(MNIST.mirrors[0] + name, folder, md5=dict(MNIST.resources)[name])
    return folder


def read_digits(folder: Path) -> Digits:
    for name in FILES:
        if not (folder / name).is_file():
            raise InputError(f"{folder}: no MNIST here; {name} is missing")
    # torchvision reads only unpacked files, and the user's folder is not ours to write to.
    with TemporaryDirectory() as unpacked:
        tensors = []
        for name, read in zip(FILES, (read_image_file, read_label_file), strict=True):
            try:
                with gzip.open(folder / name) as source, Path(unpacked, name).open("wb") as target:
                    shutil.copyfileobj(source, target)
                tensors.append(read(str(Path(unpacked, name))))
            except Exception as error:  # torchvision reports a bad header in five different ways
                raise InputError(f"{folder / name}: damaged, or not a zipped IDX file") from error
    data = Digits(*tensors)
    if data.pictures.shape != (len(data.digits), SIDE, SIDE) or data.digits.max() >= CLASSES:
        raise InputError(f"{folder}: expected 28x28 pictures, each with a label from 0 to 9")
    return data
