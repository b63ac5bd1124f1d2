"""Finding the pictures in a data set's folder, past its junk and its split folders."""

import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from ..errors import InputError
from ..pictures import FORMATS

Split = Literal["train", "val", "test"]

MAX_FILES = 400_000
SUFFIXES = {suffix for suffix, kind in Image.registered_extensions().items() if kind in FORMATS}
JUNK = re.compile(r"\..*|__MACOSX|@eaDir")
# Also with a side's name after it, as in trainA and train_label.
SPLIT = re.compile(r"(?i:(train|val|test)(?:ing|id|idation)?)(?:[-_](.+)|([AB]))?")


class Found(NamedTuple):
    path: Path
    folders: tuple[str, ...]
    """Those between the data set's folder and the file, less the name of any split."""
    split: str | None


def all_pictures(folder: Path) -> list[Found]:
    """In the order of their paths."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    found: list[Found] = []
    for parent, children, files in os.walk(folder, followlinks=True):
        here = Path(parent)
        # A link to a folder above would lead round in circles.
        children[:] = sorted(
            name
            for name in children
            if not JUNK.fullmatch(name)
            and not here.resolve().is_relative_to((here / name).resolve())
        )
        if "run.json" in files:  # a run's sample sheets are not data
            children.clear()
            continue
        if len(found) + len(files) > MAX_FILES:
            raise InputError(f"{folder}: more than {MAX_FILES:,} files; train on a part of them")
        place = _without_split(here.relative_to(folder).parts)
        paths = (here / name for name in sorted(files) if not JUNK.fullmatch(name))
        found += [Found(path, *place) for path in paths if path.suffix.lower() in SUFFIXES]
    return found


def in_split(found: list[Found], split: Split) -> list[Found]:
    """That split's pictures, or if it has no folder, those that are in no split at all."""
    return [f for f in found if f.split == split] or [f for f in found if f.split is None]


def _without_split(folders: tuple[str, ...]) -> tuple[tuple[str, ...], str | None]:
    for depth, name in enumerate(folders):
        if match := SPLIT.fullmatch(name):
            side = filter(None, match.groups()[1:])
            return (*folders[:depth], *side, *folders[depth + 1 :]), match[1].lower()
    return folders, None
