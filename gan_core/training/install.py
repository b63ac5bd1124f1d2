"""Making a run's weights the ones that the app opens."""

import filecmp
import shutil
from itertools import count
from pathlib import Path

from ..checkpoint_paths import current_weights, refreshed_weights
from ..files import replacing
from .run_folder import RunFolder


def install(model: str, folder: RunFolder) -> None:
    previous, target = current_weights(model), refreshed_weights(model)
    plot_name = f"{model}-losses.png"
    if previous.exists() and not filecmp.cmp(previous, folder.weights, shallow=False):
        names = (folder.path / ("previous" if n == 1 else f"previous-{n}") for n in count(1))
        backup = next(name for name in names if not name.exists())
        _copy(previous, backup / folder.weights.name)
        if previous.with_name(plot_name).exists():
            _copy(previous.with_name(plot_name), backup / folder.reports.plot.name)
        print(f"Kept the previous weights in {backup}")
    _copy(folder.weights, target)
    _copy(folder.reports.plot, target.with_name(plot_name))
    print(f"Installed {target}")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with replacing(target) as partial:
        shutil.copyfile(source, partial)
