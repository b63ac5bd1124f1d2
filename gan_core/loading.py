"""From a name or a path to a model that draws."""

from os import PathLike
from pathlib import Path
from typing import Literal, overload

from .checkpoint_paths import current_weights
from .dcgan.model import DigitModel
from .devices import choose_device
from .errors import InputError
from .facades.model import FacadeModel
from .weights import FILE_NAME, read_weights

Model = FacadeModel | DigitModel
MODELS: dict[str, type[Model]] = {"pix2pix": FacadeModel, "dcgan": DigitModel}


@overload
def load(source: Literal["pix2pix"], device: str = "auto") -> FacadeModel: ...
@overload
def load(source: Literal["dcgan"], device: str = "auto") -> DigitModel: ...
@overload
def load(source: str | PathLike[str], device: str = "auto") -> Model: ...
def load(source: str | PathLike[str], device: str = "auto") -> Model:
    """Opens "pix2pix" or "dcgan", a weights file, or a run folder."""
    path = current_weights(str(source)) if source in MODELS else Path(source)
    if path.is_dir():
        path /= FILE_NAME
    if not path.is_file():
        raise InputError(f"{path}: no such weights; give pix2pix, dcgan, a file or a run folder")
    weights, target = read_weights(path), choose_device(device)
    try:
        return MODELS[weights.model](weights, target)
    except (KeyError, TypeError, ValueError, IndexError, RuntimeError) as error:
        raise InputError(f"{path}: damaged; its tensors do not match its settings") from error
