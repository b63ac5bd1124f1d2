"""Writing files so that none is lost, and a killed process never leaves half of one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from unicodedata import normalize


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` once it is complete."""
    partial = path.with_name(f".partial-{path.name}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def unused_paths(folder: Path, stems: Sequence[str], suffix: str) -> list[Path]:
    """STEM for each stem, or STEM-2 and so on if a file or an earlier stem has that name."""
    taken = {plain_name(path.name) for path in folder.iterdir()}
    numbers: dict[str, count[int]] = {}
    paths = []
    for stem in stems:
        name = f"{stem}{suffix}"
        while plain_name(name) in taken:
            name = f"{stem}-{next(numbers.setdefault(stem, count(2)))}{suffix}"
        taken.add(plain_name(name))
        paths.append(folder / name)
    return paths


def plain_name(name: str) -> str:
    """The same for all spellings that macOS or Windows take for one name."""
    return normalize("NFC", name).casefold()
