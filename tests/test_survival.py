"""Runs in real processes: killed, out of disk, and two at a time."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gan_core.commands import train

from .runs import records, weights_in
from .synthetic import ROOT, tiny

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")

SAVES_OFTEN = """
import sys
from gan_core.commands import train
from gan_core.training import loop
loop.SAVE_SECONDS = 0
train.main(sys.argv[1:])
"""
# Each member of a team notes a checksum of what it has learned.
TEAM = """
import pathlib, torch
from gan_core.commands import train
make = train._trainer
with train.team.joined():
    for arguments in {}:
        ((options, recipe),) = train.plan(arguments)
        trainer = make(options, recipe)
        train._trainer = lambda *_: trainer
        train.train(options, recipe)
        networks = torch.nn.ModuleList([trainer.generator, trainer.discriminator])
        checksum = sum(p.double().sum().item() for p in networks.parameters())
        pathlib.Path(options.model + "-" + str(train.team.rank())).write_text(str(checksum))
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def start(*arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    return subprocess.Popen([sys.executable, *arguments], env=environment, text=True, **pipes)


def wait_for(path, process):
    while not Path(path).exists():
        assert process.poll() is None
        time.sleep(0.002)


def test_a_killed_run_continues_to_the_same_weights(pairs_folder, capsys):
    command = tiny("pix2pix", "--data", pairs_folder, "--steps", 12, "--device", "cpu", "--out")
    train.main([*command, "unbroken"])
    with start("-c", SAVES_OFTEN, *command, "killed") as process:
        wait_for("killed/state.pt", process)
        with pytest.raises(SystemExit, match="in use"):
            process.send_signal(signal.SIGSTOP)
            train.main([*command, "killed"])
        process.kill()
    assert process.returncode == -signal.SIGKILL
    train.main([*command, "killed"])
    assert "Continuing from step" in capsys.readouterr().out
    assert weights_in("killed") == weights_in("unbroken")
    assert [record["step"] for record in records("killed")] == list(range(1, 13))


def test_a_full_disk_is_named_and_costs_only_the_unsaved_steps(run_dcgan):
    import resource

    command = ["--decay-share", 0, "--device", "cpu", "--width-g", 32, "--steps"]
    run_dcgan(*command, 4, "--out", "unbroken")
    run_dcgan(*command, 2, "--out", "run")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    room = Path("run/state.pt").stat().st_size // 2
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(SystemExit, match="could not write to run: .*same command continues"):
            run_dcgan(*command, 4, "--out", "run")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    run_dcgan(*command, 4, "--out", "run")
    assert weights_in("run") == weights_in("unbroken")


def test_two_processes_learn_both_models_together(pairs_folder, mnist_folder):
    commands = {
        model: tiny(model, "--data", data, "--steps", 3, "--device", "cpu", "--out")
        for model, data in [("pix2pix", pairs_folder), ("dcgan", mnist_folder)]
    }
    Path("member.py").write_text(TEAM.format([[*line, model] for model, line in commands.items()]))
    launcher = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node",
        "2",
        "--master-addr",
        "127.0.0.1",
    ]
    with start(*launcher, "--master-port", str(free_port()), "member.py") as process:
        output = process.communicate(timeout=200)[0]
    assert process.returncode == 0
    assert output.count("Finished.") == output.count("2 processes") == 2
    for model, command in commands.items():
        first, second = (Path(f"{model}-{rank}").read_text() for rank in (0, 1))
        assert first == second
        train.main([*command, f"{model}-alone"])
        assert weights_in(model) != weights_in(f"{model}-alone")
