"""A run's folder: its settings, the state it continues from, and the weights it made."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from io import BytesIO
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from filelock import FileLock, Timeout

from ..errors import InputError
from ..files import replacing
from ..weights import FILE_NAME, Weights, read_weights
from .reports import Record, Reports
from .trainer import Trainer

FORMAT_VERSION = 1


@dataclass
class Position:
    """How far a run has come."""

    step: int = 0
    seconds: float = 0
    history: list[Record] = field(default_factory=list)


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.weights = path / FILE_NAME
        self.state = path / "state.pt"
        self.reports = Reports(path)

    @contextmanager
    def claimed(self, settings: dict[str, Any]) -> Iterator[None]:
        """Keeps the folder for one process, and for the settings that it was started with."""
        settings = json.loads(json.dumps({"format_version": FORMAT_VERSION, **settings}))
        settings_file = self.path / "run.json"
        if not settings_file.exists() and any(self.path.glob("[!.]*")):
            raise InputError(f"{self.path} holds other files; give --out a new folder")
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.path / ".lock", blocking=False):
                if self.state.exists():
                    self._require_same(settings, settings_file)
                with replacing(settings_file) as partial:
                    partial.write_text(json.dumps(settings, indent=2))
                yield
        except Timeout as error:
            raise InputError(f"{self.path} is in use by another training run") from error

    def _require_same(self, settings: dict[str, Any], settings_file: Path) -> None:
        try:
            stored = dict(json.loads(settings_file.read_text()))
        except (ValueError, TypeError) as error:
            raise InputError(f"{settings_file}: damaged; give --out a new folder") from error
        for name, value in settings.items():
            if stored.get(name) != value:
                raise InputError(
                    f"{self.path} holds a run with {name} = {stored.get(name)}, not {value}; "
                    "give --out a new folder"
                )

    def save(self, weights: Weights, trainer: Trainer, position: Position) -> None:
        weights.save(self.weights)
        state = {"trainer": trainer.state_dict(), "position": asdict(position)}
        content = BytesIO()  # writing to a file itself, PyTorch would hide that the disk is full
        torch.save({"format_version": FORMAT_VERSION, **state}, content)
        with replacing(self.state) as partial:
            partial.write_bytes(content.getbuffer())

    def saved_weights(self) -> Weights | None:
        return read_weights(self.weights) if self.state.exists() and self.weights.exists() else None

    def restore(self, trainer: Trainer) -> Position:
        """Puts the trainer back where the run was last saved, if it ever was."""
        if not self.state.exists():
            return Position()
        try:
            state = torch.load(self.state, map_location="cpu", weights_only=True)
            trainer.load_state_dict(state["trainer"])
            return Position(**state["position"])
        except (UnpicklingError, EOFError, RuntimeError, KeyError, OSError) as error:
            raise InputError(f"{self.state}: damaged, so this run cannot continue") from error
