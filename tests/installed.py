"""Checks an installed copy: `python -m tests.installed`, with the Python that has it."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from .browser import free_port, serving
from .synthetic import tiny, write_mnist, write_pairs

SITE = Path(sysconfig.get_path("purelib"))
COMMAND = Path(sysconfig.get_path("scripts"), "gan-studio")


def package_files():
    files = [*SITE.glob("gan_core/**/*"), *SITE.glob("gan_studio/**/*")]
    return {f: f.stat().st_mtime_ns for f in files if f.is_file() and f.suffix != ".pyc"}


def check(folder):
    before = package_files()
    assert before, f"gan-studio is not installed in {SITE}"
    os.environ["XDG_DATA_HOME"] = str(folder / "data")
    for model, write in {"dcgan": write_mnist, "pix2pix": write_pairs}.items():
        arguments = tiny(model, "--data", write(folder / model), "--steps", 2, "--install")
        subprocess.run([sys.executable, COMMAND, "train", *arguments], cwd=folder, check=True)
        assert list(folder.glob(f"data/**/{model}.safetensors"))
    port = free_port()
    with serving(folder, port, [COMMAND, "app", "--port", port]) as server:
        assert b"GAN Studio" in urlopen(server.url).read()
        assert json.load(urlopen(f"{server.url}/studio/facades/settings.json"))["examples"]
    subprocess.run([sys.executable, COMMAND, "deploy", "gradio"], cwd=folder, check=True)
    assert "torch" in (folder / "spaces/gradio/requirements.txt").read_text()
    assert package_files() == before


with TemporaryDirectory() as scratch:
    check(Path(scratch))
