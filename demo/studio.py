"""The models behind a page, whichever host shows it, and the threads that they work on."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self

import torch

import gan_core
from gan_core import DigitModel, FacadeModel, PictureModel
from gan_core.loading import Model


@dataclass(frozen=True)
class Studio:
    pix2pix: FacadeModel | PictureModel
    dcgan: DigitModel

    @classmethod
    def load(cls, device: str = "auto", other: Model | None = None) -> Self:
        """The installed models, or another in the place of the one of its kind."""
        # A core is left to the browser. A thread that must share its core holds up all the others.
        torch.set_num_threads(max(1, torch.get_num_threads() - 1))
        if isinstance(other, DigitModel):
            return cls(gan_core.load("pix2pix", device), other)
        return cls(other or gan_core.load("pix2pix", device), gan_core.load("dcgan", device))

    @property
    def workbenches(self) -> tuple[str, str]:
        """Each is the name of a module in `static/`, and the title of its tab."""
        return "facades" if isinstance(self.pix2pix, FacadeModel) else "pictures", "digits"


class Worker:
    """Does one job at a time, in the order they came, while the server goes on listening."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)

    async def do[Result](self, job: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self._thread.submit(job))


painter = Worker()  # PyTorch spreads each picture over the cores by itself
reader = Worker()  # of uploads, so that a large one holds up nobody's drawing
