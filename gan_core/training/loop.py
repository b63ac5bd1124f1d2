"""The run loop, the same for both GANs: step, report, save, until the budget is spent."""

import math
import time
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from . import team
from .health import Trouble, Watch, require_finite
from .run_folder import Position, RunFolder
from .signals import stop_requests
from .trainer import Trainer

RECORDS = 200  # in a whole run
SHEETS = 20
SAVE_SECONDS = 20
BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left{postfix}"


@dataclass(frozen=True)
class Budget:
    steps: float = math.inf
    seconds: float = math.inf

    def progress(self, position: Position) -> float:
        return min(1, max(position.step / self.steps, position.seconds / self.seconds))


def seed_step(seed: int, step: int, rank: int = 0) -> None:
    """With each step seeded afresh, a continued run draws what an unbroken one would have."""
    torch.manual_seed(int(np.random.SeedSequence([seed, step, rank]).generate_state(1)[0]))


class Run:
    def __init__(self, trainer: Trainer, folder: RunFolder, budget: Budget, seed: int) -> None:
        self.trainer, self.folder, self.budget, self.seed = trainer, folder, budget, seed
        self.position = folder.restore(trainer)
        self.reports = folder.reports
        self.recent: list[dict[str, Tensor]] = []
        self.last_good = (folder.saved_weights() or trainer.weights()).copy()
        self.next_save = time.monotonic() + SAVE_SECONDS

    def train(self, patience: int) -> None:
        position, watch = self.position, Watch(patience)
        self.reports.rewind(position.step, position.history)
        if position.step:
            print(f"Continuing from step {position.step:,}.")
        else:
            self.add_sheets()
        try:
            self.take_steps(watch)
        except Trouble as trouble:
            self.last_good.save(self.folder.weights)
            self.reports.draw_plot(position.history)
            raise Trouble(
                f"{trouble}. The last good weights are in {self.folder.weights}"
            ) from None
        self.reports.draw_plot(position.history)
        self.reports.animate()
        if self.budget.progress(position) < 1:
            raise KeyboardInterrupt

    def take_steps(self, watch: Watch) -> None:
        progress = self.budget.progress(self.position)
        bar = tqdm(desc="Training", total=1, initial=progress, bar_format=BAR, smoothing=0.02)
        with bar, stop_requests() as stop:
            stopping = progress == 1
            while not stopping:
                self.step(progress)
                before, progress = progress, self.budget.progress(self.position)
                bar.update(min(progress, 1 - 1e-9) - bar.n)
                stopping = progress == 1 or stop.is_set()
                saving = stopping or time.monotonic() > self.next_save
                if saving or int(progress * RECORDS) > int(before * RECORDS):
                    bar.set_postfix(self.add_record(), refresh=False)
                    if watch.is_well(self.position.history) or progress == 1:
                        self.last_good = self.trainer.weights().copy()
                if int(progress * SHEETS) > int(before * SHEETS):
                    self.add_sheets()
                if saving:
                    self.save(plot=not stopping)

    def step(self, progress: float) -> None:
        started = time.monotonic()
        step, progress = team.agree(self.position.step, progress)
        self.recent.append(_seeded_step(self.trainer, self.seed, step, progress))
        self.position.step += 1
        self.position.seconds += time.monotonic() - started

    def add_record(self) -> dict[str, object]:
        """Sums up the steps since the last record, and returns what the bar shows of them."""
        position, recent = self.position, self.recent
        means = {name: torch.stack([s[name] for s in recent]).mean() for name in recent[0]}
        recent.clear()
        require_finite(position.step, *means.values(), *self.trainer.generator.parameters())
        record = {"step": position.step, "seconds": round(position.seconds, 1)}
        record |= {name: round(mean.item(), 4) for name, mean in means.items()}
        position.history.append(record)
        self.reports.add_record(record)
        return {
            "step": position.step,
            **{key: f"{record[key]:.2f}" for key in ("loss_d", "loss_g")},
        }

    def add_sheets(self) -> None:
        self.reports.add_sheets(self.position.step, self.trainer.sheet(), self.trainer.showcase())

    def save(self, plot: bool) -> None:
        started = time.monotonic()
        self.folder.save(self.last_good, self.trainer, self.position)
        # Large networks save less often, so that saving stays a small share of the time.
        self.next_save = started + max(SAVE_SECONDS, 20 * (time.monotonic() - started))
        if plot:
            self.reports.draw_plot(self.position.history)


def follow(trainer: Trainer, folder: RunFolder, seed: int) -> None:
    """All that the other processes of a team do: the steps that the leader takes."""
    with stop_requests():  # the leader says when to stop, once it has saved
        step, progress = team.agree()
        if progress < 1:
            folder.restore(trainer)
        while progress < 1:
            _seeded_step(trainer, seed, step, progress)
            step, progress = team.agree()


def _seeded_step(trainer: Trainer, seed: int, step: int, progress: float) -> dict[str, Tensor]:
    seed_step(seed, step + 1, team.rank())
    return trainer.advance(step, progress)
