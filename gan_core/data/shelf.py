"""Keeping decoded pictures at hand: in memory while they are few, and on disk beyond that."""

import shutil
import weakref
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from threading import Lock

from PIL import Image

from ..errors import InputError
from .downloads import cache_folder

MEMORY = 1_500_000_000


class Shelf:
    def __init__(self, expected_bytes: int) -> None:
        # Not the system's temporary folder, which is often memory too.
        large = expected_bytes > MEMORY
        folder = str(_with_room(cache_folder(), expected_bytes)) if large else None
        self._file = SpooledTemporaryFile(1 if large else MEMORY, dir=folder)  # noqa: SIM115
        self._lock = Lock()
        weakref.finalize(self, self._file.close)

    def put(self, picture: Image.Image) -> Shelved:
        pixels = picture.tobytes()
        with self._lock:
            start = self._file.seek(0, 2)
            self._file.write(pixels)
        return Shelved(self, start, len(pixels), picture.mode, picture.size)

    def read(self, start: int, length: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)


def _with_room(folder: Path, size: int) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    free = shutil.disk_usage(folder).free
    if size > 0.8 * free:
        raise InputError(
            f"these pictures take about {size / 1e9:.1f} GB once decoded, and {folder} "
            f"has {free / 1e9:.1f} GB free; train on a part of them"
        )
    return folder


@dataclass(frozen=True)
class Shelved:
    shelf: Shelf
    start: int
    length: int
    mode: str
    size: tuple[int, int]

    def open(self) -> Image.Image:
        return Image.frombytes(self.mode, self.size, self.shelf.read(self.start, self.length))
