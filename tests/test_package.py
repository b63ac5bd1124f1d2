"""The wheel, and which way imports run."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from .synthetic import ROOT


def python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_the_wheel_is_whole_adds_two_names_and_renders(tmp_path, label_file):
    source, site = tmp_path / "source", tmp_path / "site"
    folders = {"gan_core": "gan_core", "demo": "gan_studio", "checkpoints": "gan_core/checkpoints"}
    for folder in folders:
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    for file in ("pyproject.toml", "requirements.txt", "README.md"):
        shutil.copy(ROOT / file, source)
    expected = {
        Path(installed, file.relative_to(source / folder)).as_posix()
        for folder, installed in folders.items()
        for file in (source / folder).rglob("*.*")
    }
    python("from setuptools.build_meta import build_wheel; build_wheel('dist')", cwd=source)

    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == expected
        wheel.extractall(site)
    printed = python(
        "from importlib.metadata import distribution as d;"
        "d('gan-studio').entry_points['gan-studio'].load()();"
        "from gan_core.checkpoint_paths import *; print(SHIPPED, REFRESHED, sep='\\n')",
        *("render", label_file, "--out", "photos"),
        env=os.environ | {"PYTHONPATH": str(site)},
    )
    shipped, refreshed = map(Path, printed.splitlines()[-2:])
    assert Path("photos/house.png").exists()
    assert shipped.is_relative_to(site)
    assert not refreshed.is_relative_to(site)


def test_rendering_imports_no_training_and_training_no_interface():
    printed = python(
        "import sys, gan_core.commands.render; print(*sys.modules);"
        "import gan_core.commands.train; print(*sys.modules)",
        cwd=ROOT,
    )
    rendering, training = (set(line.split()) for line in printed.splitlines())
    assert "gan_core.training" in training - rendering
    assert not {"demo", "gan_studio", "gradio", "streamlit"} & training
