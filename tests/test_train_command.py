import signal
from dataclasses import replace
from pathlib import Path

import pytest
from filelock import FileLock
from PIL import Image

import gan_core
from gan_core.checkpoint_paths import SHIPPED, current_weights
from gan_core.commands import train
from gan_core.commands.trainable import TRAINABLE
from gan_core.dcgan.trainer import DcganTrainer
from gan_core.pix2pix.trainer import Pix2PixTrainer

from .runs import records, weights_in
from .synthetic import tiny, write_mnist


def test_a_run_leaves_its_reports_and_nothing_else(run_dcgan, tmp_path, capsys):
    run_dcgan("--steps", 4, "--out", "run")
    assert "100%" in capsys.readouterr().err
    assert [record["step"] for record in records("run")] == [1, 2, 3, 4]
    assert records("run")[0].keys() >= {"loss_d", "loss_g", "d_real", "d_fake"}
    with Image.open("run/losses.png") as plot, Image.open("run/samples.gif") as animation:
        assert plot.width > 500
        assert animation.n_frames > 1
        assert animation.size == (302, 302)  # 10x10 digits
    assert len(list(Path("run/samples").glob("step-*"))) == 5
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_minutes_and_epochs_set_the_length(run_dcgan):
    run_dcgan("--minutes", 0.005, "--out", "timed")
    assert records("timed")[-1]["seconds"] >= 0.3
    assert records("timed")[-2]["seconds"] <= 0.3
    run_dcgan("--epochs", 2, "--batch-size", 50, "--out", "epochs")
    assert records("epochs")[-1]["step"] == 8


def test_no_arguments_trains_and_installs_both(monkeypatch, pairs_folder, mnist_folder, capsys):
    for model, data in [("pix2pix", pairs_folder), ("dcgan", mnist_folder)]:
        ((_, recipe),) = train.plan(tiny(model, "--epochs", 1))
        small = replace(TRAINABLE[model], recipes={"fast": recipe}, download=lambda data=data: data)
        monkeypatch.setitem(TRAINABLE, model, small)
    train.main([])
    assert capsys.readouterr().out.startswith("Training will take about")
    for model in TRAINABLE:
        (folder,) = Path("runs").glob(f"{model}-*")
        assert current_weights(model).read_bytes() == weights_in(folder)
        statistics = current_weights(model).with_name(f"{model}-stats.jsonl")
        assert statistics.read_text() == (folder / "stats.jsonl").read_text()
        assert "have not been scored" in current_weights(model).with_suffix(".md").read_text(
            "utf-8"
        )
        assert "## Scores" in (folder / "previous" / "weights.md").read_text("utf-8")
        assert weights_in(folder / "previous") == (SHIPPED / f"{model}.safetensors").read_bytes()
    assert gan_core.load("pix2pix").pix2pix.scale == 1


def test_installing_again_keeps_every_earlier_set_of_weights(run_dcgan):
    run_dcgan("--steps", 1, "--out", "run", "--install")
    first = weights_in("run")
    run_dcgan("--steps", 2, "--out", "run", "--install")
    assert weights_in("run/previous") == (SHIPPED / "dcgan.safetensors").read_bytes()
    assert weights_in("run/previous-2") == first != current_weights("dcgan").read_bytes()


def test_both_models_share_the_minutes_and_do_not_install_unasked():
    jobs = [options for options, _ in train.plan(["--minutes", "10", "--out", "both"])]
    assert sum(options.minutes for options in jobs) == pytest.approx(10)
    assert [options.out for options in jobs] == [Path("both/pix2pix"), Path("both/dcgan")]
    assert not any(options.install for options in jobs)


def test_the_data_tells_which_model_is_meant(pairs_folder, mnist_folder):
    for model, data in [("pix2pix", pairs_folder), ("dcgan", mnist_folder)]:
        assert [options.model for options, _ in train.plan(["--data", str(data)])] == [model]


def test_the_rates_reach_the_optimizers(run_dcgan, monkeypatch):
    seen, step = [], DcganTrainer.step

    def watched(self, *examples):
        seen.extend(o.param_groups[0]["lr"] for o in (self.optimizer_g, self.optimizer_d))
        return step(self, *examples)

    monkeypatch.setattr(DcganTrainer, "step", watched)
    run_dcgan("--steps", 2, "--lr-g", 0.004, "--lr-d", 0.002, "--decay-share", 1)
    assert seen == pytest.approx([0.004, 0.002, 0.002, 0.001])


@pytest.mark.parametrize(
    ("model", "trainer"), [("dcgan", DcganTrainer), ("pix2pix", Pix2PixTrainer)]
)
def test_a_run_stopped_by_ctrl_c_continues_to_the_same_weights(
    model, trainer, request, monkeypatch
):
    data = request.getfixturevalue("pairs_folder" if model == "pix2pix" else "mnist_folder")
    command = tiny(model, "--data", data, "--steps", 4, "--device", "cpu", "--out")
    train.main([*command, "unbroken"])
    advance = trainer.advance

    def interrupted(self, step, progress):
        if step == 1:
            signal.raise_signal(signal.SIGINT)
        return advance(self, step, progress)

    monkeypatch.setattr(trainer, "advance", interrupted)
    with pytest.raises(SystemExit, match="130"):
        train.main([*command, "broken"])
    assert records("broken")[-1]["step"] == 2
    train.main([*command, "broken"])
    assert weights_in("broken") == weights_in("unbroken")


def test_a_run_folder_refuses_other_settings_other_data_and_a_second_run(run_dcgan, tmp_path):
    run_dcgan("--steps", 1, "--out", "run")
    before = weights_in("run")
    with pytest.raises(SystemExit, match="holds a run with seed = 0, not 1"):
        run_dcgan("--steps", 2, "--out", "run", "--seed", 1)
    with pytest.raises(SystemExit, match="holds a run with data"):
        run_dcgan("--steps", 2, "--out", "run", "--data", write_mnist(tmp_path / "other", 30))
    with FileLock("run/.lock"), pytest.raises(SystemExit, match="in use"):
        run_dcgan("--steps", 2, "--out", "run")
    assert weights_in("run") == before


def test_a_folder_of_other_files_is_left_alone(run_dcgan, tmp_path):
    (tmp_path / "losses.png").write_text("mine")
    with pytest.raises(SystemExit, match="holds other files"):
        run_dcgan("--steps", 1, "--out", tmp_path)
    assert (tmp_path / "losses.png").read_text() == "mine"


def test_a_run_that_blows_up_says_so_and_installs_nothing(run_dcgan):
    with pytest.raises(SystemExit, match="no longer finite"):
        run_dcgan("--steps", 20, "--lr-d", 1e30, "--install")
    assert current_weights("dcgan").parent == SHIPPED


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dcgan --minutes 0", "--minutes must"),
        ("dcgan --minutes 1 --steps 1", "not both"),
        ("dcgan --lr-g nan", "--lr-g must"),
        ("dcgan --batch-size 0", "--batch-size must"),
        ("dcgan --data nowhere", "nowhere: no such folder"),
        ("dcgan --data .", "no IDX files and no training pictures"),
        ("dcgan --device toaster", "not available"),
        ("pix2pix --data .", "no pictures here"),
        ("pix2pix --init dcgan", "these are dcgan weights"),
        ("pix2pix --init pix2pix --recipe paper", "is given fast weights"),
        ("dcgan --recipe polish", "name them with --init"),
        ("--init pix2pix", "name the model"),
        ("pix2pix --crops 100", "--crops must"),
        ("pix2pix --recipe paper --feature-weight 1", "needs --backbones"),
    ],
)
def test_bad_options_get_one_plain_line(arguments, cause):
    with pytest.raises(SystemExit, match=f"^error: .*{cause}"):
        train.main(arguments.split())
