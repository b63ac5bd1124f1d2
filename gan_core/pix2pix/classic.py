"""Opening a `*_net_G.pth` of junyanz/pytorch-CycleGAN-and-pix2pix as a `paper` generator.

That U-Net nests each level inside the one above, so its names grow with depth:
`model.model.1.model.3.model.1.weight` is the third level's halving convolution.
"""

import warnings
from pathlib import Path
from zipfile import is_zipfile

import torch
from torch import Tensor

from ..errors import InputError
from ..weights import Weights, grouped
from .old_pth import read_old_pth

SUFFIXES = (".pth", ".pt")
LEVELS = 8  # unet_256
# Ours has no use for these: that code renders with the picture's own statistics.
UNUSED = ("running_mean", "running_var", "num_batches_tracked")


def read_classic(path: Path) -> Weights:
    try:
        stored = _read_tensors(path)
    except Exception as error:  # unpickling fails in many ways
        raise InputError(f"{path}: damaged, or it holds more than tensors") from error
    names = _our_names()
    tensors = {
        str(key).removeprefix("module."): tensor
        for key, tensor in (stored.items() if isinstance(stored, dict) else ())
        if not str(key).endswith(UNUSED)
    }
    if tensors.keys() != names.keys() or not all(_is_layer(t) for t in tensors.values()):
        raise InputError(f"{path}: not a pix2pix generator made with --netG unet_256 --norm batch")
    state = {names[key]: tensor for key, tensor in tensors.items()}
    shape = {
        "networks": "paper",
        "channels": 3,
        "widths": [len(state[f"down.{level}.1.weight"]) for level in range(LEVELS)],
    }
    if state["down.0.1.weight"].shape[1:2] != (3,) or len(state["up.0.1.bias"]) != 3:
        raise InputError(f"{path}: this generator does not take and give RGB pictures")
    settings = {"generator": shape, "subject": {"name": "pictures", "squares": True}}
    no_styles = {"colours": torch.zeros(1, 0, 3), "textures": torch.zeros(1, 0)}
    return Weights("pix2pix", settings, grouped(generator=state, bank=no_styles))


def _read_tensors(path: Path) -> object:
    if not is_zipfile(path):
        return read_old_pth(path.read_bytes())
    with warnings.catch_warnings(action="ignore"):  # about pickles that it then refuses
        return torch.load(path, map_location="cpu", weights_only=True)


def _is_layer(value: object) -> bool:
    """A tensor may repeat its numbers, and so let a small file ask for any amount of memory."""
    return (
        isinstance(value, Tensor)
        and value.ndim > 0
        and value.nbytes <= value.untyped_storage().nbytes()
    )


def _our_names() -> dict[str, str]:
    """From each tensor's name there to its name in `PaperGenerator`."""
    names = {
        "model.model.0.weight": "down.0.1.weight",
        "model.model.3.weight": "up.0.1.weight",
        "model.model.3.bias": "up.0.1.bias",
    }
    for level in range(1, LEVELS):
        block = "model.model.1.model" + ".3.model" * (level - 1)
        if level < LEVELS - 1:
            convolutions, norms = {1: "down", 5: "up"}, {2: "down", 6: "up"}
        else:
            convolutions, norms = {1: "down", 3: "up"}, {4: "up"}
        for place, way in convolutions.items():
            names[f"{block}.{place}.weight"] = f"{way}.{level}.1.weight"
        for place, way in norms.items():
            names |= {f"{block}.{place}.{p}": f"{way}.{level}.2.{p}" for p in ("weight", "bias")}
    return names
