"""DCGAN on IDX files and on folders of pictures."""

import gzip
import struct
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image

import gan_core
from gan_core import InputError
from gan_core.commands import train
from gan_core.data.idx import read_idx
from gan_core.dcgan.data import FILES, read_digits
from gan_core.dcgan.directions import find_directions

from .properties import seeded
from .synthetic import bars, tiny, write_mnist


def idx(array):
    return struct.pack(f">{1 + array.ndim}I", 0x800 + array.ndim, *array.shape) + array.tobytes()


@seeded
@given(
    array=arrays(np.uint8, array_shapes(max_dims=3)), zipped=st.booleans(), cut=st.integers(1, 9)
)
def test_an_idx_file_is_read_whole_or_refused(array, zipped, cut):
    content = gzip.compress(idx(array)) if zipped else idx(array)
    Path("whole").write_bytes(content)
    assert np.array_equal(read_idx(Path("whole")), array)
    Path("cut").write_bytes(content[:-cut])
    with pytest.raises(InputError, match="cut: cut off"):
        read_idx(Path("cut"))


def test_an_idx_file_that_claims_too_much_is_refused():
    Path("huge").write_bytes(struct.pack(">4I", 0x803, 2**31, 28, 28))
    with pytest.raises(InputError, match="huge: .*more than"):
        read_idx(Path("huge"))


@pytest.mark.parametrize(
    "pattern",
    ["train-{}-idx{}-ubyte", "train-{}.idx{}-ubyte", "FashionMNIST/raw/train-{}-idx{}-ubyte.gz"],
)
def test_idx_files_are_found_under_their_usual_names(mnist_folder, pattern):
    for name, parts in zip(FILES, [("images", 3), ("labels", 1)], strict=True):
        for path in (pattern.format(*parts), pattern.format(*parts).replace("train", "t10k")):
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            content = gzip.decompress((mnist_folder / name).read_bytes())
            Path(path).write_bytes(content if "train" in path else b"held out")
    data = read_digits(Path())
    assert np.array_equal(data.pictures, bars(data.digits))
    assert data.class_names == list("0123456789")


def test_labels_that_do_not_fit_are_named(tmp_path):
    (write_mnist(tmp_path / "mnist") / FILES[1]).write_bytes(idx(np.zeros(5, np.uint8)))
    with pytest.raises(InputError, match=f"{FILES[1]}: does not hold one label for each"):
        read_digits(tmp_path / "mnist")


def write_pictures(*folders):
    for number, folder in enumerate(folders):
        Path("data", folder).mkdir(parents=True, exist_ok=True)
        for name in ("a.JPG", "b.png"):
            Image.new("RGB", (90, 60), (50 * number,) * 3).save(Path("data", folder, name))
    return Path("data")


@pytest.mark.parametrize(
    ("folders", "names", "count"),
    [
        ([""], [], 2),
        (["bus", "car", "train"], ["bus", "car", "train"], 6),
        (["set/train/chat", "set/train/éléphant", "set/test/chat"], ["chat", "éléphant"], 4),
        (["2", "10"], ["2", "10"], 4),
    ],
)
def test_subfolders_are_classes(folders, names, count, capsys):
    data = read_digits(write_pictures(*folders))
    assert (data.class_names, data.pictures.shape) == (names, (count, 28, 28))
    assert (data.pictures[:, 0, 0] == 50 * data.digits).all()
    assert "28 px and grey" in capsys.readouterr().out


def test_a_picture_outside_every_class_is_named():
    with pytest.raises(InputError, match="a.JPG: is in no class"):
        read_digits(write_pictures("cats", "dogs", ""))


@pytest.mark.parametrize("folders", [["cats", "dogs", "owls"], [""]])
def test_the_shipped_weights_start_a_model_with_other_classes(folders):
    data = write_pictures(*folders)
    train.main(tiny("dcgan", "--data", data, "--init", "dcgan", "--steps", 2, "--out", "run"))
    model = gan_core.load("run")
    assert model.class_names == [name for name in folders if name]
    assert model.sample(30).max() > 200  # still strokes, where a new generator draws grey
    assert np.isfinite(find_directions(model)).all()
    with pytest.raises(InputError, match="from 0 to 2|unconditional"):
        model.sample(1, digit=3)
