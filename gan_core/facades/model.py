"""A Pix2Pix that was trained on facades, ready to render label maps."""

from dataclasses import dataclass

import numpy as np
import torch
from PIL import Image, ImageColor
from torch import Tensor

from ..errors import NAMELESS, InputError, whole_number
from ..pictures import PictureSource, name_of, to_picture, to_signed
from ..pix2pix.cutouts import Box
from ..pix2pix.model import Pix2Pix
from ..seeds import checked_seed, seed_tensor
from ..weights import Weights
from .classes import REGIONS, ClassMap, Part, resized
from .encoding import ENCODINGS, look_up
from .labels import read_labels
from .looks import look_order
from .surroundings import with_surroundings


@dataclass(frozen=True)
class Style:
    """How a building looks. Colours are as in CSS, and what is left out follows the seed."""

    look: int | None = None
    """The materials and colours of one training building, numbered as the seeds are."""
    wall: str | None = None
    trim: str | None = None
    windows: str | None = None
    doors: str | None = None
    sky: str | None = None


class FacadeModel:
    def __init__(
        self, weights: Weights, device: torch.device, dtype: torch.dtype | None = None
    ) -> None:
        self.pix2pix = Pix2Pix(weights, device, dtype)
        encoding = ENCODINGS[weights.settings["subject"]["encoding"]]
        self.encoding = encoding.to(device, self.pix2pix.dtype)
        self.looks = look_order(self.pix2pix.colours)

    @torch.inference_mode()
    def render(
        self,
        labels: PictureSource | ClassMap,
        seed: int = 0,
        style: Style | None = None,
        size: int | None = None,
        box: Box | None = None,
    ) -> Image.Image:
        """A photo with the proportions of the labels: a picture, its path, or an array of ids.

        `size` is the photo's short side in px. `box` asks for one part of it, which is quicker.
        """
        classes = _checked(labels) if isinstance(labels, np.ndarray) else read_labels(labels)
        name = NAMELESS if isinstance(labels, np.ndarray) else name_of(labels)
        style = style or Style()
        look = checked_seed(seed) % len(self.looks) if style.look is None else style.look
        building = self.looks[whole_number("the look", look, 0, len(self.looks) - 1)]
        colours = _repainted(self.pix2pix.colours[building], style)
        height, width = classes.shape
        seen_at = self.pix2pix.input_size(name, width, height, size)
        box = None if box is None else self.pix2pix.checked_box(box, *seen_at)
        ids = torch.from_numpy(resized(classes, *seen_at)).long()
        photo = self.paint(ids, colours, torch.tensor([building]), seed_tensor(seed), box)
        return to_picture(photo)

    def paint(
        self, ids: Tensor, colours: Tensor, building: Tensor, seed: Tensor, box: Box | None = None
    ) -> Tensor:
        """From (h, w) class ids to the photo in [-1, 1]. The in-browser version runs this too."""
        inputs = look_up(self.encoding, with_surroundings(ids)[None].to(self.encoding.device))
        return self.pix2pix.paint(inputs, colours, building, seed, box)


def _checked(classes: np.ndarray) -> ClassMap:
    is_map = classes.ndim == 2 and classes.size and classes.dtype.kind in "iu"
    if not is_map or classes.min() < min(Part) or classes.max() > max(Part):
        raise InputError("a class map must be an (h, w) array of whole numbers from 1 to 12")
    return classes.astype(np.uint8)


def _repainted(colours: Tensor, style: Style) -> Tensor:
    colours = colours.clone()
    for index, region in enumerate(REGIONS):
        if (colour := getattr(style, region)) is not None:
            try:
                colours[index] = to_signed(torch.tensor(ImageColor.getrgb(colour)[:3]))
            except ValueError as error:
                raise InputError(f"{colour!r:.40} is not a colour; try '#c8a078'") from error
    return colours
