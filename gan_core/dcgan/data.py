"""Small grey pictures to train on: MNIST, other IDX files, or a folder of any pictures."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from PIL import ImageOps
from torch import Tensor
from torchvision.datasets import MNIST

from ..data.downloads import cache_folder, fetch
from ..data.folders import Found, all_pictures, in_split
from ..data.idx import find_idx, read_idx
from ..errors import InputError
from ..pictures import open_rgb
from ..threads import in_parallel
from .networks import SIDE

FILES = ("train-images-idx3-ubyte.gz", "train-labels-idx1-ubyte.gz")
MAX_CLASSES = 1000


class Digits(NamedTuple):
    pictures: Tensor
    """uint8 (n, 28, 28)."""
    digits: Tensor
    """(n,): each picture's class."""
    class_names: list[str]
    """Empty if the pictures have no classes."""


def download_digits() -> Path:
    folder = cache_folder() / "mnist"
    for name in FILES:
        fetch(MNIST.mirrors[0] + name, folder, md5=dict(MNIST.resources)[name])
    return folder


def read_digits(folder: Path) -> Digits:
    idx_files = find_idx(folder)
    pictures, labels = _from_idx(*idx_files) if idx_files else _from_pictures(folder)
    names, digits = np.unique(labels, return_inverse=True)
    if len(names) > MAX_CLASSES:
        raise InputError(f"{folder}: {len(names):,} classes; the limit is {MAX_CLASSES:,}")
    class_names = [str(name) for name in names] if len(names) > 1 else []
    return Digits(torch.tensor(pictures), torch.tensor(digits), class_names)


def _from_idx(picture_file: Path, label_file: Path | None) -> tuple[np.ndarray, np.ndarray]:
    pictures = read_idx(picture_file)
    if pictures.shape[1:] != (SIDE, SIDE) or not len(pictures):
        raise InputError(f"{picture_file}: holds {pictures.shape}, and not pictures of 28x28")
    labels = read_idx(label_file) if label_file else np.zeros(len(pictures))
    if labels.shape != (len(pictures),):
        raise InputError(f"{label_file}: does not hold one label for each of {len(pictures):,}")
    return pictures, labels


def _from_pictures(folder: Path) -> tuple[np.ndarray, np.ndarray]:
    found = _training_pictures(folder)
    if not found:
        raise InputError(f"{folder}: no IDX files and no training pictures here")
    while all(len(f.folders) > 1 and f.folders[0] == found[0].folders[0] for f in found):
        found = [file._replace(folders=file.folders[1:]) for file in found]  # an archive's folder
    loose = [file for file in found if not file.folders]
    if 0 < len(loose) < len(found):
        raise InputError(f"{loose[0].path}: is in no class's folder, but other pictures are")
    pictures = in_parallel(_small_and_grey, [file.path for file in found], "Reading")
    print(f"Made {len(pictures):,} pictures {SIDE} px and grey.")
    labels = [file.folders[0] if file.folders else "" for file in found]
    numbered = all(label.isdecimal() and len(label) < 10 for label in labels)
    return np.stack(pictures), np.array([*map(int, labels)] if numbered else labels)


def _training_pictures(folder: Path) -> list[Found]:
    found = all_pictures(folder)
    in_train = [file for file in found if file.split == "train"]
    beside_others = any(file.folders and not file.split for file in found)
    if in_train and beside_others and all(file.path.parent.parent == folder for file in in_train):
        # Beside bus/ and car/, train/ is a class.
        return [f._replace(folders=f.path.parent.relative_to(folder).parts) for f in found]
    return in_split(found, "train")


def _small_and_grey(path: Path) -> np.ndarray:
    grey = open_rgb(path).convert("L")
    margin = int(np.median(np.asarray(grey)[[0, -1]]))
    if max(grey.size) > SIDE * min(grey.size):
        raise InputError(f"{path}: too narrow to show anything at {SIDE} px")
    return np.asarray(ImageOps.pad(grey, (SIDE, SIDE), color=margin))
