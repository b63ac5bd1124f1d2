"""Fetching weights from the Hugging Face Hub."""

import re
from pathlib import Path

from .errors import InputError
from .weights import FILE_NAME

REPOSITORY = re.compile(r"\w[\w-]*/\w[\w.-]*", re.ASCII)


def names_a_repository(source: str) -> bool:
    """USER/NAME, unless it is more likely a mistyped path."""
    path = Path(source)
    is_local = path.parent.is_dir() or path.suffix in (".safetensors", ".pth", ".pt")
    return bool(REPOSITORY.fullmatch(source)) and not is_local


def fetch_weights(repository: str) -> Path:
    from huggingface_hub import hf_hub_download  # slow to import, and seldom needed

    try:
        return Path(hf_hub_download(repository, FILE_NAME))
    except Exception as error:  # the Hub's client passes on its HTTP library's errors
        raise InputError(
            f"{repository}: no such file here, and no {FILE_NAME} could be fetched from that "
            f"repository on the Hub ({type(error).__name__}). If it is private, run `hf auth login`"
        ) from error
