import numpy as np
import pytest

import gan_core
from gan_core.commands import train
from gan_core.facades.classes import label_picture

from .synthetic import facade, tiny, write_mnist, write_pairs


@pytest.fixture(scope="session")
def facades():
    return gan_core.load("pix2pix")


@pytest.fixture(scope="session")
def digits():
    return gan_core.load("dcgan")


@pytest.fixture(scope="session")
def pairs_folder(tmp_path_factory):
    return write_pairs(tmp_path_factory.mktemp("pairs"))


@pytest.fixture(scope="session")
def mnist_folder(tmp_path_factory):
    return write_mnist(tmp_path_factory.mktemp("mnist"))


@pytest.fixture
def run_dcgan(mnist_folder):
    return lambda *more: train.main(tiny("dcgan", "--data", mnist_folder, *more))


@pytest.fixture
def classes():
    return facade(np.random.default_rng(0))


@pytest.fixture
def label_file(classes, tmp_path):
    path = tmp_path / "house.png"
    label_picture(classes).save(path)
    return path


@pytest.fixture(autouse=True)
def away_from_user_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gan_core.data.downloads.user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr("gan_core.checkpoint_paths.REFRESHED", tmp_path / "checkpoints")
