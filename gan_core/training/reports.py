"""What a run leaves for people to read: statistics, a plot, sample sheets and their animation."""

import json
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

from ..files import replacing

Record = dict[str, float]
"""A step, the seconds until then, and the statistics' means since the record before."""

PANELS = {
    "Losses": {"loss_d": "discriminator", "loss_g": "generator", "mismatch": "mismatch to photo"},
    "What the discriminator believes (1 is real)": {"d_real": "D(real)", "d_fake": "D(fake)"},
}


class Reports:
    def __init__(self, folder: Path) -> None:
        self.statistics = folder / "stats.jsonl"
        self.plot = folder / "losses.png"
        self.sheets = folder / "samples"
        self.animation = folder / "samples.gif"

    def rewind(self, step: int, history: list[Record]) -> None:
        """Drops what a killed run reported after it last saved."""
        self.statistics.write_text("".join(json.dumps(record) + "\n" for record in history))
        self.sheets.mkdir(exist_ok=True)
        for path in self._sheet_files():
            if path.name > _sheet_name(step):
                path.unlink()

    def add_record(self, record: Record) -> None:
        with self.statistics.open("a") as file:
            print(json.dumps(record), file=file)

    def add_sheet(self, step: int, sheet: Image.Image) -> None:
        with replacing(self.sheets / _sheet_name(step)) as partial:
            sheet.save(partial, compress_level=1)

    def draw_plot(self, history: list[Record]) -> None:
        figure = Figure(figsize=(10, 3.6), layout="constrained")
        steps = [record["step"] for record in history]
        for axes, (title, curves) in zip(figure.subplots(1, 2), PANELS.items(), strict=True):
            for key, label in curves.items():
                if key in history[0]:
                    axes.plot(steps, [record[key] for record in history], ".-", ms=2, label=label)
            axes.axhline(0, color="black", linewidth=0.8)
            axes.set(title=title, xlabel="step")
            axes.grid(alpha=0.3)
            axes.legend()
        figure.axes[-1].set_ylim(0, 1)
        with replacing(self.plot) as partial:
            figure.savefig(partial, dpi=100)

    def animate(self) -> None:
        first, *rest = (_read(path) for path in self._sheet_files())
        durations = [250] * len(rest) + [2000]
        with replacing(self.animation) as partial:
            first.save(partial, save_all=True, append_images=rest, duration=durations, loop=0)

    def _sheet_files(self) -> list[Path]:
        return sorted(self.sheets.glob("step-*.png"))


def _sheet_name(step: int) -> str:
    return f"step-{step:08}.png"


def _read(path: Path) -> Image.Image:
    with Image.open(path) as sheet:
        return sheet.quantize(method=Image.Quantize.FASTOCTREE)
