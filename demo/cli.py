"""The `gan-studio` command."""

import argparse
import sys
from importlib import import_module

# Imported on demand, so that rendering does not wait for Gradio or the trainers to load.
COMMANDS = {
    "app": f"{__package__}.serve",
    "train": "gan_core.commands.train",
    "render": "gan_core.commands.render",
    "deploy": f"{__package__}.deploy.command",
    "push": "gan_core.commands.push",
    "evaluate": "gan_core.commands.evaluate",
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
    import_module(COMMANDS[command]).main(sys.argv[2:])
