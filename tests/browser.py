"""Starting the studio as a user does, and finding a browser for it. The benchmarks use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from .synthetic import ROOT

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium(playwright):
    places = (os.environ.get("CHROMIUM", ""), *BROWSERS, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, places)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def studio(folder, port, *arguments, **environment):
    """Runs `python demo/app.py` in the folder, which also takes its temporary files and log."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("GRADIO_")}
    log = Path(folder, "log")
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-u", ROOT / "demo" / "app.py", *arguments],
            cwd=folder,
            env=inherited | {"GRADIO_TEMP_DIR": str(folder), "TMPDIR": str(folder)} | environment,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 120
        while not (is_listening(port) and "Running on" in log.read_text()):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()
