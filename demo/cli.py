"""The `gan-studio` command."""

import argparse
import sys

# Lazy, so that rendering does not wait for Gradio or the trainers to load.
lazy from gan_core.commands import evaluate, push, render, train

lazy from . import serve
lazy from .deploy import command as deploy

COMMANDS = {
    "app": lambda: serve,
    "train": lambda: train,
    "render": lambda: render,
    "deploy": lambda: deploy,
    "push": lambda: push,
    "evaluate": lambda: evaluate,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "gan-studio",
        description="Open the studio, train its GANs, render photos, score weights, or publish.",
        epilog="Each command has its own --help.",
    )
    parser.add_argument("command", choices=COMMANDS)
    command = parser.parse_args(sys.argv[1:2]).command
    sys.argv[0] = f"gan-studio {command}"
    COMMANDS[command]().main(sys.argv[2:])
