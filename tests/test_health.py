"""Training names what went wrong, and keeps the weights from before."""

import pytest
import torch

import gan_core
from gan_core.dcgan.trainer import DcganTrainer
from gan_core.training.health import Trouble, Variety, Watch

from .runs import records, weights_in


def from_step(monkeypatch, first, spoil):
    advance = DcganTrainer.advance

    def spoiled(self, step, progress):
        if step >= first:
            spoil(self)
        return advance(self, step, progress)

    monkeypatch.setattr(DcganTrainer, "advance", spoiled)


def test_losses_that_are_not_finite_leave_the_last_good_weights(run_dcgan, monkeypatch):
    command = ["--decay-share", 0, "--device", "cpu", "--init", "dcgan", "--steps"]
    run_dcgan(*command, 3, "--out", "good")
    from_step(monkeypatch, 3, lambda t: t.generator.layers[0].weight.data.fill_(torch.inf))
    with pytest.raises(SystemExit, match="no longer finite by step 4. Lower --lr-g.*last good"):
        run_dcgan(*command, 9, "--out", "run")
    assert weights_in("run") == weights_in("good")


def test_a_discriminator_that_has_won_stops_the_run(run_dcgan, capsys):
    with pytest.raises(SystemExit, match="discriminator has won.*Halve --lr-d"):
        run_dcgan("--steps", 900, "--lr-g", 1e-9, "--lr-d", 0.01, "--patience", 130, "--out", "run")
    assert records("run")[-1]["step"] < 400
    assert "warning: the discriminator has won" in capsys.readouterr().err


def test_a_collapse_stops_the_run_and_the_kept_weights_still_vary(run_dcgan, monkeypatch):
    def deafen(trainer):  # to its latents, so that it draws one picture for each class
        for network in (trainer.generator, trainer.average):
            network.layers[0].weight.data[: network.latent_size] = 0

    def varied(*_):
        return 255 * torch.randint(2, (32, 28, 28)), torch.arange(32) % 2

    monkeypatch.setattr(DcganTrainer, "examples", varied)
    from_step(monkeypatch, 3, deafen)
    with pytest.raises(SystemExit, match="collapsed to a few outputs.*Halve --lr-g"):
        run_dcgan("--steps", 60, "--init", "dcgan", "--lr-d", 1e-9, "--patience", 9, "--out", "run")
    assert gan_core.load("run").sample(20, digit=1).std(axis=0).max() > 50


@pytest.mark.parametrize("batch", [1, 16])
@pytest.mark.parametrize(("outputs", "collapsed"), [(3, True), (1000, False)])
def test_variety_tells_a_few_outputs_from_many_at_any_batch_size(batch, outputs, collapsed):
    torch.manual_seed(0)
    variety, repertoire = Variety(torch.device("cpu")), torch.randn(outputs, 3, 28, 28)
    results = [
        variety(torch.randn(batch, 3, 28, 28), repertoire[torch.randint(outputs, (batch,))])
        for _ in range(60)
    ]
    mean = torch.stack([result["variety"] for result in results[30:]]).mean()
    assert mean < 0.1 if collapsed else mean > 0.8


def test_trouble_that_passes_does_not_stop_a_run():
    losses = [1.0, 0.001, 0.001, 1.0, 0.001, 0.001, 0.001]
    history = [{"step": 10 * n, "loss_d": loss, "variety": 1} for n, loss in enumerate(losses)]
    watch = Watch(patience=30)
    assert [watch.is_well(history[:n]) for n in range(1, 7)] == [loss == 1 for loss in losses[:6]]
    with pytest.raises(Trouble, match="since step 30"):
        watch.is_well(history)
