"""A Space that runs the whole app on a server."""

import re
import shutil
import sys
from importlib import metadata
from pathlib import Path

import gan_core
from gan_core.checkpoint_paths import current_weights
from gan_core.loading import find_weights

from .card import sources, write_card

DEMO = Path(__file__).resolve().parents[1]
# A Space installs its own Gradio.
NOT_NEEDED = ("gradio", "onnx", "onnxscript", "streamlit", "uvloop")
LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "checkpoints", "deploy", "inbrowser")
OWN_WEIGHTS = "own.safetensors"

APP = """from demo.serve import main

main({arguments})
"""


def write_gradio_space(space: Path, checkpoint: str | None) -> None:
    shutil.copytree(DEMO, space / "demo", ignore=LEFT_OUT)
    shutil.copytree(Path(gan_core.__file__).parent, space / "gan_core", ignore=LEFT_OUT)
    (space / "checkpoints").mkdir()
    for model in ("pix2pix", "dcgan"):
        for file in current_weights(model).parent.glob(f"{model}[-.]*"):
            shutil.copy(file, space / "checkpoints")
    if checkpoint:
        find_weights(checkpoint).save(space / OWN_WEIGHTS)
    arguments = ["--checkpoint", OWN_WEIGHTS] if checkpoint else []
    (space / "app.py").write_text(APP.format(arguments=arguments))
    (space / "requirements.txt").write_text("".join(f"{line}\n" for line in _requirements()))
    write_card(
        space,
        dict.fromkeys([*sources(checkpoint).values(), *sources(None).values()]),
        sdk="gradio",
        sdk_version=metadata.version("gradio"),
        python_version=f"{sys.version_info.major}.{sys.version_info.minor}",
        app_file="app.py",
    )


def _requirements() -> list[str]:
    listed = DEMO.with_name("requirements.txt")
    in_checkout = DEMO.name == "demo"
    lines = listed.read_text().splitlines() if in_checkout else metadata.requires("gan-studio")
    return [
        line
        for line in lines or []
        if "extra ==" not in line and re.split("[<>=~!]", line)[0] not in NOT_NEEDED
    ]
