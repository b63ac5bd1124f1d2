"""Where networks run, and in which precision."""

from functools import cache

import torch

from .errors import InputError


def choose_device(name: str = "auto") -> torch.device:
    """The named device, or for "auto" the first there is of CUDA, MPS and the CPU."""
    if name == "auto":
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        device = torch.device(name)
        torch.zeros(1, device=device).item()
    except (RuntimeError, AssertionError, ImportError) as error:  # each backend fails its own way
        raise InputError(f"device '{name}' is not available here; try auto or cpu") from error
    return device


def fastest_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware computes in it. Emulated, it is far slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


@cache
def constant(table: torch.Tensor, device: torch.device) -> torch.Tensor:
    """The table on that device. It is copied there once, and not in every step."""
    return table.to(device)


def autocast(device: torch.device) -> torch.autocast:
    """Computes in the fastest precision while the weights stay float32."""
    reduced = fastest_dtype(device) == torch.bfloat16
    return torch.autocast(device.type, torch.bfloat16, enabled=reduced)
