"""GAN Studio's two models: Pix2Pix for facades and DCGAN for handwritten digits."""

from .dcgan.model import DigitModel
from .errors import InputError
from .facades.labels import read_labels
from .facades.model import FacadeModel, Style
from .loading import load

__all__ = ["DigitModel", "FacadeModel", "InputError", "Style", "load", "read_labels"]
