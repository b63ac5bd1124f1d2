"""Where networks run, and in which precision."""

from collections.abc import Mapping
from functools import cache
from typing import Any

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
    """bfloat16 where the hardware is quick at it. Elsewhere it is far slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and _is_quick_at_bfloat16(torch.cpu.get_capabilities())
    return torch.bfloat16 if native else torch.float32


def _is_quick_at_bfloat16(cpu: Mapping[str, Any]) -> bool:
    # Intel's need AMX. With AVX-512 BF16 alone, a step takes them twice as long.
    is_intel = "Intel" in cpu.get("cpu_name", "")
    return bool(cpu.get("amx_bf16" if is_intel else "avx512_bf16"))


@cache
def constant(table: torch.Tensor, device: torch.device) -> torch.Tensor:
    """The table on that device. It is copied there once, and not in every step."""
    return table.to(device)


def autocast(device: torch.device) -> torch.autocast:
    """Computes in the fastest precision while the weights stay float32."""
    reduced = fastest_dtype(device) == torch.bfloat16
    return torch.autocast(device.type, torch.bfloat16, enabled=reduced)
