"""The run loop, the same for both GANs: step, report, save, until the budget is spent."""

import math
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, current_thread, main_thread

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from ..errors import InputError
from .reports import Record
from .run_folder import Position, RunFolder
from .trainer import Trainer

RECORDS = 200  # in a whole run
SHEETS = 20
SAVE_SECONDS = 25
BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left{postfix}"


@dataclass(frozen=True)
class Budget:
    steps: float = math.inf
    seconds: float = math.inf

    def progress(self, position: Position) -> float:
        return min(1, max(position.step / self.steps, position.seconds / self.seconds))


def seed_step(seed: int, step: int) -> None:
    """With each step seeded afresh, a continued run draws what an unbroken one would have."""
    torch.manual_seed(int(np.random.SeedSequence([seed, step]).generate_state(1)[0]))


def run(trainer: Trainer, folder: RunFolder, budget: Budget, seed: int) -> None:
    position = folder.restore(trainer)
    reports = folder.reports
    reports.rewind(position.step, position.history)
    if position.step:
        print(f"Continuing from step {position.step:,}.")
    else:
        reports.add_sheet(0, trainer.sheet())
    progress = budget.progress(position)
    recent: list[dict[str, Tensor]] = []
    next_save = time.monotonic() + SAVE_SECONDS

    bar = tqdm(desc="Training", total=1, initial=progress, bar_format=BAR, smoothing=0.02)
    with bar, _ctrl_c_deferred() as interrupted:
        while progress < 1 and not interrupted.is_set():
            recent.append(_timed_step(trainer, position, progress, seed))
            before, progress = progress, budget.progress(position)
            bar.update(min(progress, 1 - 1e-9) - bar.n)
            saving = progress == 1 or interrupted.is_set() or time.monotonic() > next_save

            if saving or int(progress * RECORDS) > int(before * RECORDS):
                record = _summary(recent, position)
                recent.clear()
                position.history.append(record)
                reports.add_record(record)
                shown = {key: f"{record[key]:.2f}" for key in ("loss_d", "loss_g")}
                bar.set_postfix({"step": position.step, **shown}, refresh=False)
            if int(progress * SHEETS) > int(before * SHEETS):
                reports.add_sheet(position.step, trainer.sheet())
            if saving:
                started = time.monotonic()
                folder.save(trainer, position)
                reports.draw_plot(position.history)
                # Large networks save less often, so that saving stays a small share of the time.
                next_save = time.monotonic() + max(SAVE_SECONDS, 20 * (time.monotonic() - started))

    reports.animate()
    if progress < 1:
        raise KeyboardInterrupt


def _timed_step(
    trainer: Trainer, position: Position, progress: float, seed: int
) -> dict[str, Tensor]:
    started = time.monotonic()
    seed_step(seed, position.step + 1)
    trainer.set_rates(progress)
    statistics = trainer.step(progress)
    trainer.update_average(position.step)
    position.step += 1
    position.seconds += time.monotonic() - started
    return {name: value.detach() for name, value in statistics.items()}


def _summary(recent: list[dict[str, Tensor]], position: Position) -> Record:
    means = {name: torch.stack([s[name] for s in recent]).mean().item() for name in recent[0]}
    if not all(map(math.isfinite, means.values())):
        raise InputError(
            f"the losses were no longer finite by step {position.step:,}. "
            "Lower --lr-g and --lr-d. What the run saved before that is kept"
        )
    rounded = {name: round(mean, 4) for name, mean in means.items()}
    return {"step": position.step, "seconds": round(position.seconds, 1), **rounded}


@contextmanager
def _ctrl_c_deferred() -> Iterator[Event]:
    """Lets a step finish, since one cut in half would leave the two networks out of step."""
    interrupted = Event()
    if current_thread() is not main_thread():  # only that thread gets signals
        yield interrupted
        return
    previous = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, previous)
