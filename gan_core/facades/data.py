"""The CMP Facade Database: where to get it, and which of its buildings may be trained on."""

from pathlib import Path

from ..data.downloads import cache_folder, fetch
from ..data.folders import Found

CMP_URL = "https://cmp.felk.cvut.cz/~tylecr1/facade"
CMP_ARCHIVES = ("CMP_facade_DB_base.zip", "CMP_facade_DB_extended.zip")
# The buildings in pix2pix's `train` split. CMP's archives hold its `val` and `test` as well.
CMP_TRAIN = frozenset(Path(__file__).with_name("cmp_train.txt").read_text().split())


def download_facades() -> Path:
    folder = cache_folder() / "cmp"
    for archive in CMP_ARCHIVES:
        fetch(f"{CMP_URL}/{archive}", folder)
    return folder


def with_cmp_split(file: Found) -> Found:
    """CMP has no split folders, so its held-out buildings are known by name."""
    if file.split or not file.path.stem.startswith(("cmp_b", "cmp_x")):
        return file
    return file if file.path.stem in CMP_TRAIN else file._replace(split="val")
