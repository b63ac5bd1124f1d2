"""Writing a Space into the user's folder, again and again, without harming a file of theirs."""

import json
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gan_core import InputError

RECORD = ".gan-studio.json"
"""A checksum for each file that was written here."""
FORMAT_VERSION = 1


def require_free(folder: Path) -> None:
    """Every file there must be one that an earlier deploy wrote, and unchanged."""
    written = _written(folder)
    for name in _names(folder):
        if name not in written or written[name] != _checksum(folder / name):
            raise InputError(f"{folder / name} was not written by deploy; give --out a new folder")


def copy_into(space: Path, folder: Path) -> None:
    require_free(folder)
    for name in _names(folder):
        (folder / name).unlink()
    folder.mkdir(parents=True, exist_ok=True)
    checksums = {name: _checksum(space / name) for name in _names(space)}
    (folder / RECORD).write_text(json.dumps({"format_version": FORMAT_VERSION, "files": checksums}))
    for name in checksums:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(space / name, folder / name)


def _written(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        return dict(json.loads((folder / RECORD).read_text())["files"])
    return {}


def _names(folder: Path) -> list[str]:
    """Less what Git, a file manager or running the Space leaves there."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    kept = (p for p in paths if not any(part.startswith((".", "__pycache__")) for part in p.parts))
    return [path.as_posix() for path in kept]


def _checksum(file: Path) -> str:
    return sha256(file.read_bytes()).hexdigest()
