"""GAN Studio's two models: Pix2Pix for facades and DCGAN for handwritten digits."""

from .dcgan.model import DigitModel
from .errors import InputError
from .facades.labels import read_labels
from .facades.model import FacadeModel, Style
from .loading import load
from .pix2pix.picture_model import PictureModel

__all__ = [
    "DigitModel",
    "FacadeModel",
    "InputError",
    "PictureModel",
    "Style",
    "load",
    "read_labels",
]
