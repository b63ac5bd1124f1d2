"""Fetching from the Hugging Face Hub, and uploading to it."""

import re
from pathlib import Path
from typing import Any, Literal

lazy from huggingface_hub import HfApi, get_token, hf_hub_download
lazy from huggingface_hub.utils import validate_repo_id

from .errors import InputError
from .weights import FILE_NAME

REPOSITORY = re.compile(r"\w[\w-]*/\w[\w.-]*", re.ASCII)
LOG_IN = "run `hf auth login` with a token that may write, or set HF_TOKEN"
REFUSALS = {
    401: f"the Hub did not accept your token; {LOG_IN}",
    402: (
        "your Hugging Face plan does not allow this. "
        "A static Space is free: gan-studio deploy static --push USER/NAME"
    ),
    403: "your token may not write there; check the user name, and the token's permissions",
}


def names_a_repository(source: str) -> bool:
    """USER/NAME, unless it is more likely a mistyped path."""
    path = Path(source)
    is_local = path.parent.is_dir() or path.suffix in (".safetensors", ".pth", ".pt")
    return bool(REPOSITORY.fullmatch(source)) and not is_local


def fetch_weights(repository: str) -> Path:
    try:
        return Path(hf_hub_download(repository, FILE_NAME))
    except Exception as error:  # the Hub's client passes on its HTTP library's errors
        raise InputError(
            f"{repository}: no such file here, and no {FILE_NAME} could be fetched from that "
            f"repository on the Hub ({type(error).__name__}). If it is private, run `hf auth login`"
        ) from error


def require_access(repository: str) -> None:
    """What can be checked before anything is built or sent."""
    try:
        validate_repo_id(repository)
        _user, _name = repository.split("/")
    except ValueError as error:
        raise InputError(
            f"{repository!r:.60} is not a name on the Hub; write USER/NAME, "
            "in letters, digits, '-', '_' and '.'"
        ) from error
    if not get_token():
        raise InputError(f"no Hugging Face token; {LOG_IN}")


def upload(folder: Path, repository: str, kind: Literal["model", "space"], **options: Any) -> str:
    """Creates the repository if it is new, with these options, and returns its address."""
    hub, doing = HfApi(), "create"
    try:
        address = hub.create_repo(repository, repo_type=kind, exist_ok=True, **options)
        doing = "upload to"
        hub.upload_folder(repo_id=repository, repo_type=kind, folder_path=folder)
    except Exception as error:
        # The error's own text is left out, since it may quote a request and so the token.
        status = getattr(getattr(error, "response", None), "status_code", 0)
        cause = f"HTTP {status}" if status else type(error).__name__
        advice = REFUSALS.get(status, "check your connection, and run this again")
        raise InputError(f"could not {doing} {repository} ({cause}): {advice}") from None
    return str(address)
