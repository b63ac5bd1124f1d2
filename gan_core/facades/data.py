"""Finding and reading facade training data: side-by-side pairs, or CMP's photos and labels."""

from collections import defaultdict
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from ..errors import InputError
from ..pictures import open_picture
from ..training.downloads import cache_folder, fetch
from .augment import Building
from .classes import resized
from .labels import read_labels, split_pair

CMP_URL = "https://cmp.felk.cvut.cz/~tylecr1/facade"
CMP_ARCHIVES = ("CMP_facade_DB_base.zip", "CMP_facade_DB_extended.zip")
# The buildings in pix2pix's `train` split. CMP's archives hold its `val` and `test` as well.
CMP_TRAIN = frozenset(Path(__file__).with_name("cmp_train.txt").read_text().split())
MAX_SIDE = 768  # more detail than this is never used


def download_facades() -> Path:
    folder = cache_folder() / "cmp"
    for archive in CMP_ARCHIVES:
        fetch(f"{CMP_URL}/{archive}", folder)
    return folder


def read_buildings(folder: Path) -> list[Building]:
    groups = tqdm(_training_files(folder), "Reading facades", leave=False, disable=None)
    return [_read_building(files) for files in groups]


def _training_files(folder: Path) -> list[list[Path]]:
    """The pictures to train on, grouped by stem."""
    has_split = (folder / "train").is_dir()
    root = folder / "train" if has_split else folder
    groups = defaultdict(list)
    for path in sorted(root.rglob("*")):
        names = path.relative_to(root).parts
        skipped = any(name.startswith(".") or name in ("val", "test") for name in names)
        held_out = not has_split and path.stem.startswith("cmp_") and path.stem not in CMP_TRAIN
        if path.suffix.lower() in Image.registered_extensions() and not skipped and not held_out:
            groups[path.with_suffix("")].append(path)
    if not groups:
        raise InputError(f"{folder}: no training pictures here")
    return list(groups.values())


def _read_building(files: list[Path]) -> Building:
    label_files = [file for file in files if file.suffix.lower() == ".png"]
    if len(files) == 2 and len(label_files) == 1:
        (photo_file,) = set(files) - set(label_files)
        photo, classes = open_picture(photo_file).convert("RGB"), read_labels(label_files[0])
    elif len(files) == 1 and (pair := split_pair(open_picture(files[0]).convert("RGB"))):
        photo, classes = pair[0], read_labels(pair[1])
    else:
        raise InputError(
            f"{files[0]}: neither a photo and its labels side by side, "
            "nor one of a photo and a .png label map with the same name"
        )
    size = min(photo.width, MAX_SIDE), min(photo.height, MAX_SIDE)
    return Building(photo.resize(size), Image.fromarray(resized(classes, *size)))
