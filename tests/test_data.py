"""Downloading and tidying the data sets that the shipped weights learned."""

import hashlib
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from torchvision.datasets import MNIST

from gan_core import InputError, pretrained
from gan_core.commands import train
from gan_core.commands.pair_folder import PairFolder
from gan_core.dcgan.data import FILES, download_digits, read_digits
from gan_core.facades import data
from gan_core.facades.classes import VOID, Part
from gan_core.facades.clutter import without_clutter
from gan_core.pix2pix.backbones import Backbone

from .synthetic import photo_of, tiny, write_cmp, write_mnist


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A stand-in for both data sets' hosts, which serves a folder."""
    folder = tmp_path / "served"
    folder.mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as http:
        Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{http.server_port}"
        monkeypatch.setattr(data, "CMP_URL", url)
        monkeypatch.setattr(MNIST, "mirrors", [f"{url}/"])
        yield SimpleNamespace(folder=folder, url=url)
        http.shutdown()


def count(folder):
    return len(PairFolder(folder, None, "train").files)


def write_cmp_archives(folder, scratch):
    """Each has one `train` building and one that is held out."""
    for archive, part, prefix in zip(data.CMP_ARCHIVES, ("base", "extended"), "bx", strict=True):
        names = [f"cmp_{prefix}{number:04}" for number in range(1, 40)]
        kept = next(name for name in names if name in data.CMP_TRAIN)
        held_out = next(name for name in names if name not in data.CMP_TRAIN)
        write_cmp(scratch / part, [kept, held_out])
        shutil.make_archive(folder / archive.removesuffix(".zip"), "zip", scratch, part)


def test_facades_are_downloaded_once_and_only_train_is_read(server, tmp_path):
    write_cmp_archives(server.folder, tmp_path / "scratch")
    data.download_facades()
    shutil.rmtree(server.folder)
    assert count(data.download_facades()) == 2


def test_digits_are_downloaded_once(server, monkeypatch):
    write_mnist(server.folder)
    sums = [(name, hashlib.md5((server.folder / name).read_bytes()).hexdigest()) for name in FILES]
    monkeypatch.setattr(MNIST, "resources", sums)
    download_digits()
    shutil.rmtree(server.folder)
    assert read_digits(download_digits()).pictures.shape == (200, 28, 28)


@pytest.mark.parametrize("answer", [None, "<html>Please log in</html>"])
@pytest.mark.parametrize(
    ("model", "name", "place"),
    [("pix2pix", data.CMP_ARCHIVES[0], "cmp"), ("dcgan", FILES[0], "mnist")],
)
def test_a_failed_download_says_what_to_fetch_and_where_to_put_it(
    server, tmp_path, model, name, place, answer
):
    if answer:
        (server.folder / name).write_text(answer)
    with pytest.raises(SystemExit) as stop:
        train.main(tiny(model, "--steps", 1))
    assert f"Fetch {server.url}/{name}" in str(stop.value)
    assert f"save it as {tmp_path / 'cache' / place / name}" in str(stop.value)


def test_following_that_advice_works(server, tmp_path):
    with pytest.raises(InputError):
        data.download_facades()
    write_cmp_archives(tmp_path / "cache" / "cmp", tmp_path / "scratch")
    assert count(data.download_facades()) == 2


def test_the_resnet_download_is_announced_and_its_failure_explained(monkeypatch, capsys):
    def offline(*_):
        raise ConnectionError

    monkeypatch.setattr(pretrained, "try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr(pretrained, "hf_hub_download", offline)
    with pytest.raises(InputError, match="hf download timm/resnet18"):
        Backbone("resnet", pretrained=True)
    assert "Downloading ResNet-18" in capsys.readouterr().out


def test_wedges_and_trees_become_void_and_windows_do_not(classes):
    photo = np.array(photo_of(classes, np.random.default_rng(0)))
    photo[200:, :14] = 0
    photo[156:182, 100:150] = (30, 70, 30)
    tidied = without_clutter(Image.fromarray(photo), classes)
    assert (tidied[200:, :14] == VOID).all()
    assert (tidied[156:182, 100:150] == VOID).all()
    assert (tidied[classes == Part.WINDOW] == Part.WINDOW).all()
    assert (tidied[:140] == classes[:140]).all()
