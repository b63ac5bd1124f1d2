"""Training in several processes at once, as `torchrun` and `accelerate launch` start them.

Each takes a batch of its own, and PyTorch averages their gradients. The first process leads: it
alone watches the clock and writes files, and it tells the others which step to take.
"""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import torch
from torch import distributed, nn
from torch.nn.parallel import DistributedDataParallel

from ..errors import InputError


def size() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def rank() -> int:
    return int(os.environ.get("RANK", 0))


def own_device(device: torch.device) -> torch.device:
    """One GPU for each process on a machine."""
    if size() == 1 or device.type != "cuda":
        return device
    torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    return torch.device("cuda", torch.cuda.current_device())


@contextmanager
def joined() -> Iterator[None]:
    if size() == 1:
        yield
        return
    # A 1x1 kernel has several equally good memory layouts, which PyTorch takes for a mistake.
    warnings.filterwarnings("ignore", "Grad strides do not match")
    distributed.init_process_group("cpu:gloo,cuda:nccl" if torch.cuda.is_available() else "gloo")
    try:
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere if rank() else sys.stdout):  # noqa: PTH123
            yield
    finally:
        distributed.destroy_process_group()


@contextmanager
def led() -> Iterator[None]:
    """Sends the others home when the leader's run ends, or stops for a cause that it can name."""
    try:
        yield
    except InputError, OSError, KeyboardInterrupt:
        agree(progress=1)
        raise
    agree(progress=1)


def shared(network: nn.Module, same_buffers: bool) -> nn.Module:
    """The network, with gradients that are the mean of every process's."""
    if size() == 1:
        return network
    return DistributedDataParallel(network, forward_sync_buffers=same_buffers)


def agree(step: int = 0, progress: float = 0) -> tuple[int, float]:
    """The leader's next step and its progress, whatever the others pass. A progress of 1 stops."""
    if size() == 1:
        return step, progress
    message = torch.tensor([step, progress], dtype=torch.float64)
    distributed.broadcast(message, src=0)
    return int(message[0]), float(message[1])
