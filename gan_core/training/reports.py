"""What a run leaves for people to read: statistics, a plot, sample sheets and their animation."""

import json
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

from ..files import replacing
from ..pictures import open_picture

Record = dict[str, float]
"""A step, the seconds until then, and the statistics' means since the record before."""

PANELS = {
    "Losses": {"loss_d": "discriminator", "loss_g": "generator", "mismatch": "mismatch to photo"},
    "What the discriminator believes (1 is real)": {"d_real": "D(real)", "d_fake": "D(fake)"},
}


class Reports:
    def __init__(self, folder: Path) -> None:
        self.statistics = folder / "stats.jsonl"
        self.preview = folder / "preview.png"
        self.plot = folder / "losses.png"
        self.sheets = folder / "samples"
        self.animation = folder / "samples.gif"
        self.showcase = folder / "showcase.webp"

    def rewind(self, step: int, history: list[Record]) -> None:
        """Drops what a killed run reported after it last saved."""
        self.statistics.write_text("".join(json.dumps(record) + "\n" for record in history))
        self.sheets.mkdir(exist_ok=True)
        for series in ("step", "showcase"):
            for path in self._frames(series):
                if path > self._frame(series, step):
                    path.unlink()

    def add_preview(self, preview: Image.Image) -> None:
        with replacing(self.preview) as partial:
            preview.save(partial, compress_level=1)

    def add_record(self, record: Record) -> None:
        with self.statistics.open("a") as file:
            print(json.dumps(record), file=file)

    def add_sheets(self, step: int, sheet: Image.Image, showcase: Image.Image) -> None:
        for series, picture in (("step", sheet), ("showcase", showcase)):
            with replacing(self._frame(series, step)) as partial:
                picture.save(partial, compress_level=1)

    def draw_plot(self, history: list[Record]) -> None:
        if not history:
            return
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
        sheets = (open_picture(path) for path in self._frames("step"))
        _save_animation(
            [s.quantize(method=Image.Quantize.FASTOCTREE) for s in sheets], self.animation
        )
        _save_animation([open_picture(path) for path in self._frames("showcase")], self.showcase)

    def _frame(self, series: str, step: int) -> Path:
        return self.sheets / f"{series}-{step:08}.png"

    def _frames(self, series: str) -> list[Path]:
        return sorted(self.sheets.glob(f"{series}-*.png"))


def _save_animation(frames: list[Image.Image], path: Path) -> None:
    first, *rest = frames
    with replacing(path) as partial:
        first.save(
            partial, save_all=True, append_images=rest, duration=[250] * len(rest) + [2000], loop=0
        )
