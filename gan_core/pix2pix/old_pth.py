"""Reading tensors from a file of PyTorch before 1.6, as the published pix2pix weights are.

`torch.load` opens these only if it may run their code. Such a file is five pickles (three of
headers, the contents, the order of the storages) and then each storage's length and raw numbers.
"""

import pickle
from collections import OrderedDict
from io import BytesIO
from typing import Any

import torch
from torch import Tensor

DTYPES = {"FloatStorage": torch.float32, "HalfStorage": torch.float16, "LongStorage": torch.int64}


class _DataOnly(pickle.Unpickler):
    """Imports nothing. Where the file asks for a tensor, it only notes where the numbers are."""

    def find_class(self, module: str, name: str) -> Any:
        if name in DTYPES:
            return name
        if name == "OrderedDict":
            return OrderedDict
        if name in ("_rebuild_tensor", "_rebuild_tensor_v2"):
            return lambda storage, offset, size, stride, *_: (storage, offset, size, stride)
        raise pickle.UnpicklingError(f"{module}.{name} is not a part of a tensor")

    def persistent_load(self, storage: Any) -> tuple[str, str]:
        _, kind, key, _device, _length, view = storage
        if view is not None:
            raise pickle.UnpicklingError("a storage is a view of another")
        return key, kind


def read_old_pth(content: bytes) -> dict[str, Tensor]:
    file = BytesIO(content)
    *_, places, order = (_DataOnly(file, encoding="latin1").load() for _ in range(5))
    kinds, storages = dict(storage for storage, *_ in places.values()), {}
    for key in order:
        dtype, length = DTYPES[kinds[key]], int.from_bytes(file.read(8), "little")
        raw = bytearray(file.read(length * dtype.itemsize))
        storages[key] = torch.frombuffer(raw, dtype=dtype, count=length)
    return {
        name: storages[key].as_strided(size, stride, offset)
        for name, ((key, _), offset, size, stride) in places.items()
    }
