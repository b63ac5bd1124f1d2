"""Fetching data sets, once, into the user's cache."""

from pathlib import Path
from zipfile import BadZipFile

import pooch
from platformdirs import user_cache_path

from ..errors import InputError


def cache_folder() -> Path:
    return user_cache_path("gan-studio")


def fetch(url: str, folder: Path, md5: str | None = None) -> None:
    """Downloads a file into the folder unless it is there, and unpacks it if it is a zip."""
    name = url.rsplit("/", 1)[-1]
    if not (folder / name).exists():
        print(f"Downloading {url} to {folder}. This happens once.")
    pooch.get_logger().setLevel("WARNING")
    try:
        pooch.retrieve(
            url,
            known_hash=md5 and f"md5:{md5}",
            fname=name,
            path=folder,
            processor=pooch.Unzip() if name.endswith(".zip") else None,
            progressbar=True,
        )
    except (OSError, ValueError, BadZipFile) as error:
        raise InputError(
            f"could not get {name} ({type(error).__name__}). Fetch {url} another way, "
            f"save it as {folder / name}, and run this again"
        ) from error
