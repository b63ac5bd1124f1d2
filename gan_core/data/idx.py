"""IDX, the format of MNIST and Fashion-MNIST: a shape, and then a byte for each value."""

import gzip
import math
import re
import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError

MAX_BYTES = 1_000_000_000
UNSIGNED_BYTES = b"\0\0\x08"
# Sites and unpacking tools write train-images-idx3-ubyte.gz, train-images.idx3-ubyte and so on.
PICTURES = re.compile(r"(?!\.)(?!.*(t10k|test)).*images[-._]idx3[-._]ubyte(\.gz)?", re.IGNORECASE)


def find_idx(folder: Path) -> tuple[Path, Path | None] | None:
    """The file of training pictures, and that of their labels if there is one."""
    for depth in range(3):  # torchvision keeps them in MNIST/raw
        files = sorted(folder.glob("*/" * depth + "*[uU][bB][yY][tT][eE]*"))
        files = [file for file in files if file.is_file()]
        if pictures := [file for file in files if PICTURES.fullmatch(file.name)]:
            break
    else:
        return None
    if other := next((file for file in pictures if _key(file) != _key(pictures[0])), None):
        raise InputError(f"{folder}: holds both {pictures[0]} and {other}; give a folder with one")
    wanted = _key(pictures[0]).replace("imagesidx3", "labelsidx1")
    return pictures[0], next((file for file in files if _key(file) == wanted), None)


def _key(file: Path) -> str:
    """The same for a zipped and an unzipped copy."""
    return re.sub(r"\.gz$|[-._]", "", str(file).lower())


def read_idx(path: Path) -> NDArray[np.uint8]:
    with path.open("rb") as raw:
        # Browsers unzip downloads and keep their names, so the content decides.
        file = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
        try:
            kind, axes = struct.unpack("3sB", file.read(4))
            if kind != UNSIGNED_BYTES or axes > 3:
                raise ValueError
            shape = struct.unpack(f">{axes}I", file.read(4 * axes))
            if math.prod(shape) <= MAX_BYTES:
                return np.frombuffer(file.read(math.prod(shape) + 1), np.uint8).reshape(shape)
        except (struct.error, ValueError, EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(f"{path}: cut off, damaged, or not an IDX file of bytes") from error
    raise InputError(f"{path}: holds {shape}, which is more than {MAX_BYTES:,} bytes")
