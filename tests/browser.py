"""Starting the studio as a user does, and reaching it as a page does. Benchmarks use this too."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from websockets.sync.client import connect

from .synthetic import ROOT

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
PRELUDE = """(script) => {
  const module = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  self.Worker = class extends Worker {
    constructor(url, options) {
      const both = module(`import "${module(script)}"; import "${url}";`);
      super(`${url}`.includes("/served/") ? `${both}#served` : url, options);
    }
  };
}"""


@dataclass(frozen=True)
class Server:
    port: int
    folder: Path
    """Its working folder, which also takes its temporary files and its log."""
    pid: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "log").read_text()


def find_chromium(playwright):
    places = (os.environ.get("CHROMIUM", ""), *BROWSERS, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, places)), None)


def first_in_workers(script):
    """An init script for a page, which makes the workers that paint run this one first."""
    return f"({PRELUDE})({json.dumps(script)})"


def frames_socket(server, name="facades", **options):
    return connect(f"ws://127.0.0.1:{server.port}/studio/{name}/frames", proxy=None, **options)


def ask(line, fields, body=b""):
    """A picture's file, or a line of text on why there is none."""
    line.send(json.dumps(fields).encode() + b"\n" + body)
    return line.recv(timeout=60)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def gradio_app(folder, *arguments, port=None):
    port = port or free_port()
    return serving(folder, port, [ROOT / "demo" / "app.py", "--port", port, *arguments])


def streamlit_app(folder):
    port, script = free_port(), ROOT / "demo" / "streamlit_app.py"
    options = [f"--server.port={port}", "--server.headless=true"]
    return serving(folder, port, ["-m", "streamlit", "run", script, *options])


def static_space(folder, space):
    port = free_port()
    return serving(folder, port, [ROOT / "tests" / "static_host.py", space, port])


@contextmanager
def serving(folder, port, arguments, **environment):
    """Runs Python with the arguments, and waits until it says that it serves the port."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("GRADIO_")}
    with Path(folder, "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-u", *map(str, arguments)],
            cwd=folder,
            env=inherited | {"TMPDIR": str(folder)} | environment,
            stdout=log,
            stderr=log,
        )
    try:
        server, deadline = Server(port, Path(folder), process.pid), time.monotonic() + 120
        while not (f":{port}" in server.log and _is_listening(port)):
            assert process.poll() is None and time.monotonic() < deadline, server.log
            time.sleep(0.1)
        yield server
    finally:
        process.kill()
        process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
