"""Making a run's weights the ones that the app opens, with the record of how they learned."""

import filecmp
import shutil
from itertools import count
from pathlib import Path

from ..checkpoint_paths import current_weights, refreshed_weights
from ..files import replacing
from .run_folder import RunFolder


def install(model: str, folder: RunFolder) -> None:
    previous, target = current_weights(model), refreshed_weights(model)
    reports = (folder.reports.plot, folder.reports.statistics, folder.reports.showcase)
    names = {folder.weights: target.name} | {file: f"{model}-{file.name}" for file in reports}
    if previous.exists() and not filecmp.cmp(previous, folder.weights, shallow=False):
        backups = (folder.path / ("previous" if n == 1 else f"previous-{n}") for n in count(1))
        backup = next(path for path in backups if not path.exists())
        for file, name in names.items():
            if previous.with_name(name).exists():
                _copy(previous.with_name(name), backup / file.name)
        print(f"Kept the previous weights in {backup}")
    for file, name in names.items():
        _copy(file, target.with_name(name))
    print(f"Installed {target}")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with replacing(target) as partial:
        shutil.copyfile(source, partial)
