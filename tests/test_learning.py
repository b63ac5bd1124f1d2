"""Both trainers learn a tiny set with either recipe, and what they learn survives on disk."""

import numpy as np
import pytest
import torch

import gan_core
from gan_core.commands import train
from gan_core.commands.trainable import TRAINABLE
from gan_core.dcgan.trainer import spread_loss
from gan_core.facades.classes import Part
from gan_core.loading import find_weights
from gan_core.pix2pix.discriminators import PatchDiscriminator
from gan_core.pix2pix.generators import PaperGenerator
from gan_core.pix2pix.recipes import PAPER
from gan_core.weights import read_weights

from .synthetic import bars, tiny, write_cmp


def trained(model, recipe, data, steps, *more):
    out = f"run-{steps}"
    train.main(tiny(model, "--data", data, "--steps", steps, "--out", out, *more, recipe=recipe))
    return gan_core.load(out)


@pytest.mark.parametrize("recipe", ["fast", "paper"])
def test_pix2pix_learns_that_windows_are_darker_than_wall(pairs_folder, classes, recipe):
    def contrast(steps):  # about 150 in the data
        # From one small crop a step, as in the paper's batches, an unlucky start learns slowly.
        model = trained("pix2pix", recipe, pairs_folder, steps, "--batch-size", 3)
        photo = np.asarray(model.render(classes), float)
        return photo[classes == Part.WALL].mean() - photo[classes == Part.WINDOW].mean()

    assert contrast(1) < 50
    assert contrast(150) > 100


def test_dcgan_learns_to_draw_the_class_asked_for(mnist_folder):
    def classes_right(steps):
        model = trained("dcgan", "fast", mnist_folder, steps)
        drawn = np.stack([model.sample(10, digit=digit).mean(axis=0) for digit in range(10)])
        nearest = np.abs(drawn[:, None] - bars(range(10))).mean(axis=(2, 3)).argmin(axis=1)
        return (nearest == np.arange(10)).sum()

    assert classes_right(1) <= 3
    assert classes_right(400) >= 9


def test_the_paper_dcgan_learns_where_ink_goes(mnist_folder):
    def ink_over_margin(model):  # 46 in the data
        mean = model.sample(200).mean(axis=0)
        return mean[4:26, 6:22].mean() - mean[:, :5].mean()

    assert ink_over_margin(trained("dcgan", "paper", mnist_folder, 1)) < 10
    model = trained("dcgan", "paper", mnist_folder, 300)
    assert ink_over_margin(model) > 25
    with pytest.raises(gan_core.InputError, match="unconditional"):
        model.sample(1, digit=3)


@pytest.mark.parametrize("model", ["pix2pix", "dcgan"])
def test_polishing_starts_gently_from_the_weights_given(model, request):
    data = request.getfixturevalue("pairs_folder" if model == "pix2pix" else "mnist_folder")
    options = "--data", data, "--init", model, "--steps", 2, "--out", "run"
    train.main(tiny(model, *options, recipe="polish"))
    before, after = (find_weights(source).group("generator") for source in (model, "run"))
    changes = [(before[key] - after[key]).abs().max() for key in before if key.endswith("weight")]
    assert 0 < max(changes) < 0.01


def test_the_spread_loss_widens_a_batch_that_is_too_alike():
    real = torch.randn(500, 8, generator=torch.Generator().manual_seed(0))
    scale = torch.tensor(0.5, requires_grad=True)
    spread_loss(scale * real, real).backward()
    assert scale.grad == pytest.approx(-1, abs=0.05)
    assert spread_loss(real.flip(0), real) < 1e-9


def test_large_photos_teach_a_generator_twice_as_large(tmp_path, classes):
    data = write_cmp(tmp_path / "large", ["a", "b"], side=512)
    assert trained("pix2pix", "fast", data, 2).render(classes).size == (512, 512)


@pytest.mark.parametrize("recipe_name", ["fast", "paper"])
@pytest.mark.parametrize("model", ["pix2pix", "dcgan"])
def test_weights_survive_saving_and_loading(model, recipe_name, request, tmp_path, classes):
    data = request.getfixturevalue("pairs_folder" if model == "pix2pix" else "mnist_folder")
    ((_, recipe),) = train.plan(tiny(model, recipe=recipe_name))
    trainer = TRAINABLE[model].trainer(recipe, data, None, torch.device("cpu"))
    trainer.advance(0, 0)
    trainer.weights().save(tmp_path / "saved")

    def picture(source):
        return np.asarray(source.render(classes) if model == "pix2pix" else source.sample(9), float)

    loaded = gan_core.load(tmp_path / "saved", "cpu")
    unsaved = type(loaded)(trainer.weights(), torch.device("cpu"))
    assert np.abs(picture(loaded) - picture(unsaved)).mean() < 0.5
    stored = read_weights(tmp_path / "saved").group("generator")
    for name, tensor in trainer.average.state_dict().items():
        assert torch.equal(stored[name], tensor.to(stored[name].dtype))


def test_the_paper_networks_are_the_published_size():
    def millions(network):
        return sum(parameter.numel() for parameter in network.parameters()) / 1e6

    with torch.device("meta"):
        generator, discriminator = (
            PaperGenerator(3, PAPER.widths_g),
            PatchDiscriminator(3, PAPER.width_d),
        )
        picture = torch.empty(1, 3, 256, 256)
        assert discriminator([picture], picture)[0].shape == (1, 1, 30, 30)
    assert millions(generator) == pytest.approx(54.41, abs=0.01)
    assert millions(discriminator) == pytest.approx(2.77, abs=0.01)
