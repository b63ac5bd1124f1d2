"""Working out which files make a pair, and which side of a pair is the input."""

from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from ..errors import InputError
from ..files import plain_name
from ..pictures import open_rgb
from .folders import Found

HALVES = ("left", "right")
INPUT_NAMES = ("input", "inputs", "source", "sources")
TARGET_NAMES = ("target", "targets", "output", "outputs")
# These only put a side on the left. People train from photos to sketches too.
DRAWN = (*INPUT_NAMES, "label", "edge", "sketch", "mask", "png")


class Layout(NamedTuple):
    sides: tuple[str, str]
    """`HALVES`, or the names of two folders, or two file types."""
    pairs: list[tuple[Path, Path]]
    """The file of each side. In side-by-side pairs, both are the same file."""

    def open(self, pair: tuple[Path, Path], drawn: int | None = None) -> list[Image.Image]:
        """Both sides. The `drawn` one is a label map, whose colours must not be blended."""
        if pair[0] != pair[1]:
            return [open_rgb(file, blend=side != drawn) for side, file in enumerate(pair)]
        both = open_rgb(pair[0])
        half = max(1, both.width // 2)
        return [both.crop((x, 0, x + half, both.height)) for x in (0, both.width - half)]

    def describe(self, side: int) -> str:
        if self.sides == HALVES:
            return f"the {HALVES[side]} half"
        first, second = self.pairs[0]
        name = self.sides[side]
        return f"the .{name} file" if first.parent == second.parent else f"the file in {name}"

    def named_side(self, name: str) -> int:
        for names in (self.sides, HALVES):
            if name in names:
                return names.index(name)
        raise InputError(f"--input takes {' or '.join(self.sides)} for this data, not {name!r:.40}")

    def evident_input(self) -> int | None:
        """The side that the folders' names call the input, if they do."""
        first, second = (side.lower() for side in self.sides)
        votes = {
            side
            for side, (one, other) in enumerate([(first, second), (second, first)])
            if one in INPUT_NAMES or other in TARGET_NAMES
        }
        return votes.pop() if len(votes) == 1 else None


def layout_of(found: list[Found]) -> Layout:
    return _by_file_type(found) or _by_folder(found) or _side_by_side(found)


def _side_by_side(found: list[Found]) -> Layout:
    return Layout(HALVES, [(file.path, file.path) for file in found])


def _by_file_type(found: list[Found]) -> Layout | None:
    """As CMP has them: a.jpg beside a.png."""

    def name(file: Found) -> tuple[str, ...]:
        return (*file.folders, plain_name(file.path.stem))

    if 2 * sum(n for n in Counter(map(name, found)).values() if n > 1) < len(found):
        return None
    types = [kind for kind, _ in Counter(_file_type(file) for file in found).most_common()]
    if len(types) < 2:
        return None
    # The photos may be of several types, so one type is set against all the others.
    one = "png" if "png" in types else types[0]
    other = next(kind for kind in types if kind != one)
    return _matched(found, lambda file: one if _file_type(file) == one else other, name)


def _by_folder(found: list[Found]) -> Layout | None:
    """Two folders with the same names in them."""

    def name(file: Found) -> tuple[str, ...]:
        side, *below = file.folders
        return (*below, plain_name(file.path.stem.removesuffix(f"_{side}")))

    found = [file for file in found if file.folders]
    while found and len({file.folders[0] for file in found}) == 1:  # an archive's own folder
        found = [f._replace(folders=f.folders[1:]) for f in found if len(f.folders) > 1]
    sides = {file.folders[0].lower() for file in found}
    telling = sides == {"a", "b"} or any(s.startswith(DRAWN + TARGET_NAMES) for s in sides)
    if len(sides) != 2 or not (telling or len(set(map(name, found))) < len(found)):
        return None
    return _matched(found, lambda file: file.folders[0], name)


def _matched(
    found: list[Found], side_of: Callable[[Found], str], name: Callable[[Found], tuple[str, ...]]
) -> Layout:
    left, right, *_ = sorted(
        set(map(side_of, found)), key=lambda side: (not side.lower().startswith(DRAWN), side)
    )
    groups: dict[tuple[str, ...], dict[str, Path]] = defaultdict(dict)
    for file in found:
        twin = groups[name(file)].setdefault(side_of(file), file.path)
        if twin != file.path:
            raise InputError(f"{file.path}: has the same name as {twin.name}; remove one of them")
    for group in groups.values():
        for missing in {left, right} - group.keys():
            lone = next(iter(group.values()))
            raise InputError(f"{lone}: has no partner of the same name among the {missing} files")
    return Layout((left, right), [(group[left], group[right]) for group in groups.values()])


def _file_type(file: Found) -> str:
    return file.path.suffix.lower().removeprefix(".")
