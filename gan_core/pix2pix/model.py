"""A trained Pix2Pix, ready to turn an input into a photo."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from ..devices import fastest_dtype
from ..errors import InputError, whole_number
from ..seeds import normal, normal_map
from ..weights import Weights
from .cutouts import Box, whole_photo
from .folding import fold_batch_norms
from .generators import INPUT_SIDE, FastGenerator, build_generator, style_of

MAX_ASPECT = 16
SIZES = 128, 2048  # of a photo's short side
MAX_PHOTO_PIXELS = 2 * 2048 * 2048


class Pix2Pix:
    def __init__(self, weights: Weights, device: torch.device, dtype: torch.dtype | None) -> None:
        # Once it has freed a block this large, glibc keeps smaller ones. Otherwise every photo
        # gives its tensors' memory back to the system and pays to get it again.
        bytes(31 * 2**20)
        generator = weights.fill(
            lambda: build_generator(**weights.settings["generator"]), "generator"
        )
        fold_batch_norms(generator)
        # The paper's batch norms see as few as four values, and would magnify any rounding.
        fastest = fastest_dtype(device) if isinstance(generator, FastGenerator) else torch.float32
        self.dtype = dtype or fastest
        self.device = device
        self.generator = generator.to(device, self.dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        bank = weights.group("bank")
        self.colours, self.textures = bank["colours"], bank["textures"]  # of each training photo
        self.scale: int = generator.scale
        """The photo's side as a multiple of the input's."""

    def checked_size(self, size: int | None) -> int:
        return self.scale * INPUT_SIDE if size is None else whole_number("the size", size, *SIZES)

    def input_size(self, name: str, width: int, height: int, size: int | None) -> tuple[int, int]:
        """What to resize an input to, for a photo whose short side is `size`."""
        factor = self.checked_size(size) / min(width, height)
        if max(width, height) > MAX_ASPECT * min(width, height):
            raise InputError(
                f"{name}: {width}x{height} is too narrow; sides may differ {MAX_ASPECT}-fold"
            )
        if width * height * factor**2 > MAX_PHOTO_PIXELS + 1:
            raise InputError(f"{name}: its photo would have more than {MAX_PHOTO_PIXELS:,} pixels")
        return round(width * factor / self.scale), round(height * factor / self.scale)

    def checked_box(self, box: Box, input_width: int, input_height: int) -> Box:
        width, height = input_width * self.scale, input_height * self.scale
        if not isinstance(box, Sequence) or len(box) != 4:
            raise InputError("a box is four numbers: left, top, right and bottom")
        left = whole_number("the box's left", box[0], 0, width - 1)
        top = whole_number("the box's top", box[1], 0, height - 1)
        right = whole_number("the box's right", box[2], left + 1, width)
        return left, top, right, whole_number("the box's bottom", box[3], top + 1, height)

    def paint(
        self, inputs: Tensor, colours: Tensor, look: Tensor, seed: Tensor, box: Box | None = None
    ) -> Tensor:
        """(3, H, W) for one (1, channels, h, w) input, with the textures of one training photo."""
        box = box or whole_photo(inputs, self.scale)  # without the padding that follows
        height, width = inputs.shape[2:]
        multiple = self.generator.multiple
        rows, columns = ((side + multiple - 1) // multiple * multiple for side in (height, width))
        if torch.compiler.is_exporting() or (rows, columns) != (height, width):
            inputs = F.pad(inputs, (0, columns - width, 0, rows - height), mode="replicate")
        if isinstance(self.generator, FastGenerator):
            noise = normal_map(seed, rows, columns)[None, None]
        else:
            noise = normal(int(seed), 1, *self.generator.noise_shape(rows, columns))
        style = style_of(colours[None], self.textures.index_select(0, look))
        return self.generator(inputs, style.to(inputs), noise.to(inputs), box)[0]
