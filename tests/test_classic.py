"""Generators saved by junyanz/pytorch-CycleGAN-and-pix2pix."""

from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from torch import nn

import gan_core
from gan_core import InputError
from gan_core.seeds import normal

from .properties import seeded

WIDTHS = [3, 4, 8, 16, 32, 32, 32, 32, 32]


class Nested(nn.Module):
    """A level that holds the next one, so that its tensors get the names they have there."""

    def __init__(self, level, dropouts):
        super().__init__()
        self.level = level
        outer, inner = WIDTHS[level : level + 2]
        last = level == 7
        halve = nn.Conv2d(outer, inner, 4, 2, 1, bias=False)
        double = nn.ConvTranspose2d(inner * (2 - last), outer, 4, 2, 1, bias=not level)
        below = [] if last else [nn.BatchNorm2d(inner), Nested(level + 1, dropouts)]
        layers = [nn.LeakyReLU(0.2, True), halve, *below, nn.ReLU(), double, nn.BatchNorm2d(outer)]
        self.model = nn.Sequential(*(layers if level else [halve, *layers[3:-1], nn.Tanh()]))
        self.dropout = dropouts.get(level)

    def forward(self, x):
        y = self.model(x)
        if self.dropout is not None:
            y = y * 2 * (self.dropout[:, :, : y.shape[2], : y.shape[3]] > 0)
        return torch.cat([x, y], dim=1) if self.level else y


@pytest.fixture
def theirs():
    torch.manual_seed(0)
    coins = normal(5, 1, 96, 16, 16).chunk(3, dim=1)
    network = nn.ModuleDict({"model": Nested(0, dict(zip((6, 5, 4), coins, strict=True)))})
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            nn.init.normal_(layer.weight, 1, 0.3)
            nn.init.normal_(layer.bias, 0, 0.3)
    return network


@pytest.mark.parametrize(("prefix", "zipped"), [("", True), ("module.", False)])
def test_it_renders_as_the_nested_network_does(theirs, prefix, zipped):
    state = theirs.state_dict(prefix=prefix)
    innermost = "model.model.1.model.3.model.3.model.3.model.3.model.3.model.3.model.4.running_var"
    assert prefix + innermost in state
    torch.save(state, "latest_net_G.pth", _use_new_zipfile_serialization=zipped)
    pixels = np.random.default_rng(0).integers(256, size=(256, 256, 3), dtype=np.uint8)
    with torch.no_grad():
        expected = theirs.model(torch.tensor(pixels).permute(2, 0, 1)[None] / 127.5 - 1)
    expected = 127.5 * (expected[0].permute(1, 2, 0).numpy() + 1)

    model = gan_core.load("latest_net_G.pth", "cpu")
    photo = np.asarray(model.render(Image.fromarray(pixels), seed=5))
    assert np.abs(photo - expected).max() < 0.6
    assert np.abs(model.render(Image.fromarray(pixels), seed=6) - expected).max() > 2
    assert model.render(Image.new("RGB", (600, 300))).size == (512, 256)


class Trap:
    def __reduce__(self):
        return Path("sprung").touch, ()


@pytest.mark.parametrize("zipped", [True, False])
def test_a_pickle_cannot_run_code(zipped):
    trap = {"model.model.0.weight": Trap()}
    torch.save(trap, "latest_net_G.pth", _use_new_zipfile_serialization=zipped)
    with pytest.raises(InputError, match="holds more than tensors"):
        gan_core.load("latest_net_G.pth")
    assert not Path("sprung").exists()


@seeded
@given(share=st.floats(0, 0.999))
def test_an_old_file_that_is_cut_off_is_refused(theirs, share):
    whole = BytesIO()
    torch.save(theirs.state_dict(), whole, _use_new_zipfile_serialization=False)
    Path("cut.pth").write_bytes(whole.getvalue()[: int(share * whole.tell())])
    with pytest.raises(InputError, match="cut.pth: damaged"):
        gan_core.load("cut.pth")


@pytest.mark.parametrize("content", [nn.Conv2d(1, 1, 1).state_dict(), [1], {1: 2}])
def test_another_network_is_refused(content):
    torch.save(content, "latest_net_D.pth")
    with pytest.raises(InputError, match="latest_net_D.pth: not a pix2pix generator"):
        gan_core.load("latest_net_D.pth")
