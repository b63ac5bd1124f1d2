"""The clock, the peer and the table that all benchmarks share."""

import time
from collections.abc import Callable
from statistics import median

import torch

from gan_core.pix2pix.generators import PaperGenerator
from gan_core.pix2pix.recipes import PAPER

Job = Callable[[], object]


def in_turns(jobs: dict[str, Job], repeats: int) -> dict[str, float]:
    """Median milliseconds, after a round to warm up. A slow spell of the machine hits all alike."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(1 + repeats):
        for name, job in jobs.items():
            started = time.perf_counter()
            job()
            times[name].append(1000 * (time.perf_counter() - started))
    return {name: median(taken[1:]) for name, taken in times.items()}


def milliseconds(job: Job, repeats: int = 15) -> float:
    return in_turns({"alone": job}, repeats)["alone"]


@torch.inference_mode()
def paper_unet(device: torch.device | str = "cpu") -> float:
    """The peer: the published U-Net alone, on one 256 px picture, in eager float32."""
    network = PaperGenerator(3, PAPER.widths_g).to(device)
    picture = torch.randn(1, 3, 256, 256, device=device)
    noise = torch.randn(1, *network.noise_shape(256, 256), device=device)
    return milliseconds(lambda: network(picture, torch.empty(0), noise).cpu())


def report(name: str, taken: float, peer: float) -> None:
    print(f"{name:<52}{taken:9.1f} ms{taken / peer:9.2f} x the peer's time", flush=True)
