"""Reading what a training run has reported, be it finished or still going."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gan_core import InputError
from gan_core.checkpoint_paths import current_weights

SHIPPED_RUNS = {"pix2pix": "Pix2Pix, on facades", "dcgan": "DCGAN, on digits"}

Record = dict[str, float]


@dataclass(frozen=True)
class Run:
    title: str
    folder: Path
    statistics: str
    """The name of its file of JSON lines."""
    pictures: str
    """A pattern for the files of its samples. The newest comes last by name."""
    live: bool = False

    @classmethod
    def shipped(cls, model: str) -> Self:
        """The run that comes with the weights that the studio opens by default."""
        folder = current_weights(model).parent
        return cls(SHIPPED_RUNS[model], folder, f"{model}-stats.jsonl", f"{model}-showcase.webp")

    @classmethod
    def local(cls, folder: Path) -> Self:
        if not folder.is_dir():
            raise InputError(f"{folder}: no such run folder; start train.py with this --out first")
        # The showcase, unlike the sample sheets, shows visitors none of the training photos.
        return cls("Your run", folder, "stats.jsonl", "samples/showcase-*.png", live=True)

    def records(self) -> list[Record]:
        """The file may not be there yet, and its last line may be half written."""
        path = self.folder / self.statistics
        lines = path.read_bytes().splitlines() if path.is_file() else []
        return [record for record in map(_parsed, lines) if {"step", "seconds"} <= record.keys()]

    def newest_picture(self) -> Path | None:
        return max(self.folder.glob(self.pictures), default=None)


def _parsed(line: bytes) -> Record:
    with suppress(ValueError, AttributeError):
        fields = json.loads(line).items()
        return {name: value for name, value in fields if isinstance(value, int | float)}
    return {}
