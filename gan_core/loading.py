"""From a name or a path to a model that draws."""

from os import PathLike
from pathlib import Path
from typing import Literal, overload

from .checkpoint_paths import current_weights
from .dcgan.model import DigitModel
from .devices import choose_device
from .errors import InputError
from .facades.model import FacadeModel
from .hub import fetch_weights, names_a_repository
from .pix2pix import classic
from .pix2pix.picture_model import PictureModel
from .weights import FILE_NAME, Weights, read_weights

Model = FacadeModel | PictureModel | DigitModel
Source = str | PathLike[str]
SUBJECTS: dict[str, type[Model]] = {"facades": FacadeModel, "pictures": PictureModel}


@overload
def load(source: Literal["pix2pix"], device: str = "auto") -> FacadeModel: ...
@overload
def load(source: Literal["dcgan"], device: str = "auto") -> DigitModel: ...
@overload
def load(source: Source, device: str = "auto") -> Model: ...
def load(source: Source, device: str = "auto") -> Model:
    """Opens "pix2pix" or "dcgan", a weights file, a run folder, or "user/name" on the Hub."""
    weights, target = _read(source), choose_device(device)
    try:
        if weights.model == "dcgan":
            return DigitModel(weights, target)
        return SUBJECTS[weights.settings["subject"]["name"]](weights, target)
    except (KeyError, TypeError, ValueError, IndexError, RuntimeError) as error:
        raise InputError(f"{source}: damaged; its tensors do not match its settings") from error


def load_pix2pix(source: Source, device: str) -> FacadeModel | PictureModel:
    model = load(source, device)
    if isinstance(model, DigitModel):
        raise InputError(f"{source}: these weights draw digits, not facades")
    return model


def find_weights(source: Source) -> Weights:
    """The weights themselves, once they have shown that they make a model."""
    load(source, "cpu")
    return _read(source)


def weights_file(source: Source) -> Path:
    path = current_weights(str(source)) if source in ("pix2pix", "dcgan") else Path(source)
    if path.is_dir():
        path /= FILE_NAME
    elif isinstance(source, str) and names_a_repository(source):
        path = fetch_weights(source)
    if not path.is_file():
        raise InputError(f"{path}: no such weights; give pix2pix, dcgan, a file or a run folder")
    return path


def _read(source: Source) -> Weights:
    path = weights_file(source)
    weights = classic.read_classic(path) if path.suffix in classic.SUFFIXES else read_weights(path)
    if not all(tensor.isfinite().all() for tensor in weights.tensors.values()):
        raise InputError(f"{path}: damaged; some of its weights are not numbers")
    return weights
