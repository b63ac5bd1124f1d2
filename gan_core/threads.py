"""Using every core for work on pictures. Pillow, NumPy and SciPy let other threads run."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from tqdm import tqdm

_POOL = ThreadPoolExecutor(min(16, os.cpu_count() or 1))


def in_parallel[Item, Result](
    work: Callable[[Item], Result], items: Sequence[Item], title: str | None = None
) -> list[Result]:
    """With a title, work that takes a while shows a progress bar."""
    results = _POOL.map(work, items)
    return list(
        tqdm(results, title, len(items), leave=False, delay=2, disable=None) if title else results
    )
