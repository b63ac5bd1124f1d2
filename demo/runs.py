"""Reading what a training run has reported, be it finished or still going."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from gan_core import InputError
from gan_core.checkpoint_paths import current_weights

MODELS = {"pix2pix": "Pix2Pix", "dcgan": "DCGAN"}


@dataclass(frozen=True)
class Run:
    model: str
    folder: Path
    statistics: str
    """The name of its file of JSON lines."""
    pictures: str
    """A pattern for the files of its samples. The newest comes last by name."""
    live: bool = False

    @classmethod
    def shipped(cls, model: str) -> Self:
        """The run that made the weights that the studio opens by default."""
        folder = current_weights(model).parent
        return cls(model, folder, f"{model}-stats.jsonl", f"{model}-showcase.webp")

    @classmethod
    def local(cls, folder: Path) -> Self:
        try:
            model = json.loads((folder / "run.json").read_text())["model"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"{folder}: not a run folder; start train.py with it first") from error
        if model not in list(MODELS):
            raise InputError(f"{folder}: a run of an unknown model")
        return cls(model, folder, "stats.jsonl", "samples/step-*.png", live=True)

    def records(self) -> list[dict[str, float]]:
        records = []
        # The file may not be there yet, and its last line may be half written.
        with suppress(FileNotFoundError, ValueError):
            for line in (self.folder / self.statistics).read_text().splitlines():
                records.append(json.loads(line))
        return records

    def newest_picture(self) -> Path | None:
        return max(self.folder.glob(self.pictures), default=None)
