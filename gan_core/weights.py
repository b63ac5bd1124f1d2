"""The weights file: a generator's tensors, the settings to rebuild it, and a format version."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from .errors import InputError
from .files import replacing

FORMAT_VERSION = 1
FILE_NAME = "weights.safetensors"
METADATA_KEY = "gan_studio"


@dataclass(frozen=True)
class Weights:
    model: str
    settings: dict[str, Any]
    tensors: dict[str, torch.Tensor]

    def group(self, name: str) -> dict[str, torch.Tensor]:
        """The tensors that `grouped` stored under this name."""
        prefix = f"{name}."
        return {k.removeprefix(prefix): t for k, t in self.tensors.items() if k.startswith(prefix)}

    def fill[Network: torch.nn.Module](self, build: Callable[[], Network], name: str) -> Network:
        """A network that holds this group of tensors, ready to draw."""
        with torch.device("meta"):  # takes no memory, whatever the settings ask for
            network = build()
        network.load_state_dict(self.group(name), assign=True)
        return network.float().eval().requires_grad_(False)

    def copy(self) -> Weights:
        """One that stays as it is while training goes on."""
        return replace(self, tensors={key: tensor.clone() for key, tensor in self.tensors.items()})

    def save(self, path: Path) -> None:
        header = {"format_version": FORMAT_VERSION, "model": self.model, "settings": self.settings}
        tensors = {key: _compact(tensor) for key, tensor in self.tensors.items()}
        with replacing(path) as partial:
            partial.write_bytes(save(tensors, {METADATA_KEY: json.dumps(header)}))


def _compact(tensor: torch.Tensor) -> torch.Tensor:
    """Kernels are nearly all of a file, and half precision is enough for them."""
    return tensor.to("cpu", torch.float16 if tensor.ndim == 4 else tensor.dtype).contiguous()


def grouped(**groups: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {f"{name}.{key}": t for name, group in groups.items() for key, t in group.items()}


def read_weights(path: Path) -> Weights:
    try:
        with safe_open(path, "pt") as file:
            header = json.loads((file.metadata() or {})[METADATA_KEY])
            version = int(header["format_version"])
            if version <= FORMAT_VERSION:
                # Copied, because a mapped file cannot be replaced on Windows.
                tensors = {key: file.get_tensor(key).clone() for key in file.keys()}  # noqa: SIM118
                return Weights(header["model"], header["settings"], tensors)
    except (SafetensorError, OSError) as error:
        raise InputError(f"{path}: damaged, or not a safetensors file ({error})") from error
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: these weights were not made by GAN Studio") from error
    raise InputError(f"{path}: weights format {version} needs a newer GAN Studio")
