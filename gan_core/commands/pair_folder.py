"""From a folder of pairs to Pix2Pix data: facades if its inputs are their labels, else pictures."""

from pathlib import Path

from PIL import Image

from ..data.folders import Split, all_pictures, in_split
from ..data.layouts import Layout, layout_of
from ..data.shelf import Shelf
from ..errors import InputError
from ..facades.data import with_cmp_split
from ..facades.labels import shows_a_building
from ..facades.pairs import FastFacades, PaperFacades
from ..pix2pix.crops import Pair
from ..pix2pix.model import MAX_ASPECT
from ..pix2pix.pairs import Pairs, has_detail
from ..threads import in_parallel

SAMPLE = 9  # pairs that are opened to see what the set is
MAX_STRETCH = 1.05  # between the proportions of an input and of its photo


class PairFolder:
    def __init__(self, folder: Path, input_name: str | None, split: Split) -> None:
        found = in_split([with_cmp_split(file) for file in all_pictures(folder)], split)
        if not found:
            raise InputError(f"{folder}: no pictures here, or none in a {split} folder")
        self.layout = layout_of(found)
        self.files = self.layout.pairs
        self.sample = self.spread(SAMPLE)
        labelled = _labelled_side(self.layout, self.sample)
        named = self.layout.named_side(input_name) if input_name else self.layout.evident_input()
        side = labelled if named is None else named
        if side is None:
            raise InputError(
                f"{folder}: which is the input, {self.layout.describe(0)} or "
                f"{self.layout.describe(1)}? Say --input {' or --input '.join(self.layout.sides)}"
            )
        self.input_side, self.of_facades = side, side == labelled

    def __str__(self) -> str:
        kind = "a facade label map" if self.of_facades else "an ordinary picture"
        sides = [self.layout.describe(side) for side in (self.input_side, 1 - self.input_side)]
        return f"In each pair, {sides[0]} is the input, {kind}, and {sides[1]} is the target."

    def spread(self, limit: int) -> list[tuple[Path, Path]]:
        """At most this many pairs, from all over the folder."""
        count = min(limit, len(self.files))
        return [self.files[number * len(self.files) // count] for number in range(count)]

    def has_detail(self) -> bool:
        return has_detail(self.open(files)[1].size for files in self.sample)

    def open(self, files: tuple[Path, Path]) -> tuple[Image.Image, Image.Image]:
        """The input and the photo."""
        sides = self.layout.open(files, self.input_side if self.of_facades else None)
        picture, photo = sides[self.input_side], sides[1 - self.input_side]
        stretch = picture.width / picture.height * photo.height / photo.width
        if not 1 / MAX_STRETCH < stretch < MAX_STRETCH:
            sizes = ["{}x{}".format(*side.size) for side in sides]
            raise InputError(f"{files[0]}: {sizes[0]} does not fit its partner's {sizes[1]}")
        if max(photo.size) > MAX_ASPECT * min(photo.size):
            raise InputError(f"{files[0]}: too narrow; sides may differ {MAX_ASPECT}-fold")
        return picture, photo

    def read(self, networks: str) -> Pairs:
        """Every pair is decoded here, so no bad file waits for a later step."""
        facades = FastFacades if networks == "fast" else PaperFacades
        kind = facades if self.of_facades else Pairs

        def prepared(files: tuple[Path, Path]) -> tuple[Image.Image, Image.Image]:
            sides = self.open(files)
            try:
                return kind.prepare(*sides)
            except InputError as error:
                raise error.about(files[self.input_side]) from error

        sample = in_parallel(prepared, self.sample)
        typical = sum(3 * side.width * side.height for pair in sample for side in pair) / len(
            sample
        )
        shelf = Shelf(round(typical * len(self.files)))
        return kind(
            in_parallel(lambda f: Pair(*map(shelf.put, prepared(f))), self.files, "Reading")
        )


def _labelled_side(layout: Layout, sample: list[tuple[Path, Path]]) -> int | None:
    verdicts = in_parallel(lambda pair: [*map(shows_a_building, layout.open(pair))], sample)
    left, right = (2 * sum(side) >= len(sample) for side in zip(*verdicts, strict=True))
    return None if left == right else int(right)
