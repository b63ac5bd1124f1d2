"""Pix2Pix on folders as people have them."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

import gan_core
from gan_core import InputError
from gan_core.commands import render, train
from gan_core.commands.pair_folder import PairFolder
from gan_core.data import folders, shelf
from gan_core.facades.classes import label_picture
from gan_core.facades.pairs import FastFacades

from .synthetic import photo_of, rings, side_by_side, tiny, write_cmp, write_edges, write_pairs


def read(folder, side=None):
    return PairFolder(Path(folder), side, "train").read("fast")


def is_edges(shelved):
    return np.median(np.asarray(shelved.open())) > 240


@pytest.mark.parametrize(
    ("names", "side"),
    [
        (["{}.png"], "left"),
        (["train/{}.png"], "left"),
        (["set/training/day-{0}/{0}.JPG"], "left"),
        (["A/{}.png", "B/{}.jpg"], "A"),
        (["B/{}.png", "A/{}.jpg"], "right"),
        (["train/A/{}.png", "train/B/{}.png"], "A"),
        (["A/train/{}.png", "B/train/{}.png"], "A"),
        (["trainA/{}_A.png", "trainB/{}_B.png"], "A"),
        (["train_label/{}.png", "train_img/{}.png"], "label"),
        (["set/sketches/Süd {}.PNG", "set/photos/su\u0308d {}.jpeg"], "sketches"),
        (["input/{}.png", "aim/{}.png"], None),
        (["zigzags/{}.png", "target/{}.png"], None),
        (["{}.png", "{}.jpg"], "png"),
    ],
)
def test_each_layout_gives_the_same_pairs(tmp_path, names, side):
    pairs = read(write_edges(tmp_path / "data", 3, names), side).pairs
    assert [(is_edges(pair.input), is_edges(pair.photo)) for pair in pairs] == [(True, False)] * 3


@pytest.mark.parametrize(
    ("names", "question"),
    [
        (["{}.png"], "--input left or --input right"),
        (["A/{}.png", "B/{}.png"], "--input A or --input B"),
        (["edges/{}.png", "photos/{}.png"], "--input edges or --input photos"),
        (["{}.png", "{}.jpg"], "--input png or --input jpg"),
    ],
)
def test_it_asks_where_the_data_does_not_say_which_is_the_input(tmp_path, names, question):
    data = write_edges(tmp_path / "data", 3, names)
    with pytest.raises(SystemExit, match=f"which is the input.*{question}"):
        train.main(tiny("pix2pix", "--data", data, "--steps", 1, "--out", "run"))
    assert not Path("run").exists()


@pytest.mark.parametrize("order", [1, -1])
def test_facade_labels_are_the_input_on_either_side(classes, order):
    halves = [photo_of(classes, np.random.default_rng(0)), label_picture(classes)]
    side_by_side(*halves[::order]).save("pair.png")
    pairs = read(".")
    assert isinstance(pairs, FastFacades)
    assert pairs.pairs[0].photo.open().tobytes() == halves[0].tobytes()


def test_a_blue_thing_on_white_is_no_facade():
    edges, photo = rings(np.random.default_rng(0))
    photo = Image.new("RGB", edges.size, "white")
    photo.paste((0, 40, 250), (8, 8, 56, 56))
    side_by_side(edges, photo).save("shoe.png")
    with pytest.raises(InputError, match="which is the input"):
        read(".")


def test_held_out_pictures_junk_and_runs_are_not_read(tmp_path):
    folder = write_pairs(tmp_path / "pairs")
    for other in ("val", "test", "train/__MACOSX", "train/.thumbnails", "train/run"):
        write_edges(folder / other, 1)
    for junk in ("._0.jpg", "Thumbs.db", "notes.pdf", "run/run.json"):
        (folder / "train" / junk).write_text("not a picture")
    (folder / "train" / "1.jpg").rename(folder / "train" / "Süd.JPG")
    assert len(read(folder)) == 4


def swap_in_a_photo(folder):
    with Image.open(folder / "c.jpg") as photo:
        photo.save(folder / "c.png")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda f: (f / "c.png").unlink(), "c.jpg: has no partner"),
        (lambda f: (f / "c.jpg").unlink(), "c.png: has no partner"),
        (lambda f: shutil.copy(f / "c.jpg", f / "c.jpeg"), "c.jpg: has the same name as c.jpeg"),
        (lambda f: (f / "c.jpg").write_bytes(b""), "c.jpg: empty"),
        (lambda f: (f / "c.png").write_text("<html>"), "c.png: empty, or not a picture"),
        (
            lambda f: (f / "c.jpg").write_bytes((f / "a.jpg").read_bytes()[:999]),
            "c.jpg: .*truncated",
        ),
        (lambda f: Image.new("1", (9500, 9500)).save(f / "c.png"), "c.png: 9500x9500 pixels"),
        (lambda f: Image.new("RGB", (256, 99)).save(f / "c.jpg"), "c.png: .*partner's 256x99"),
        (swap_in_a_photo, "c.png: not a facade label map"),
    ],
)
def test_a_bad_file_gets_one_line_before_the_first_step(tmp_path, spoil, message):
    spoil(write_cmp(tmp_path / "data", "abc"))
    with pytest.raises(SystemExit, match=f"^error: [^\n]*{message}[^\n]*$"):
        train.main(tiny("pix2pix", "--data", "data", "--steps", 1, "--out", "run"))
    assert not Path("run").exists()


def test_a_large_set_goes_to_disk_and_one_too_large_is_refused(tmp_path, monkeypatch):
    data = write_edges(tmp_path / "data")
    in_memory = read(data, "left").fingerprint()
    monkeypatch.setattr(shelf, "MEMORY", 1000)
    assert read(data, "left").fingerprint() == in_memory
    monkeypatch.setattr(shelf.shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000))
    with pytest.raises(InputError, match="GB once decoded"):
        read(data, "left")
    monkeypatch.setattr(folders, "MAX_FILES", 5)
    with pytest.raises(InputError, match="more than 5 files"):
        read(data, "left")


def test_edges_to_photos_the_whole_way(tmp_path, capsys):
    data = write_edges(tmp_path / "data", size=(90, 60))
    command = tiny("pix2pix", "--data", data, "--input", "left")
    train.main([*command, "--steps", "120", "--out", "run"])
    assert "the left half is the input, an ordinary picture" in capsys.readouterr().out
    with Image.open("run/preview.png") as preview:
        input_row, target_row = np.array_split(np.asarray(preview), 2)
    assert np.median(input_row) > 240 > np.median(target_row)

    edges, target = rings(np.random.default_rng(9), (384, 256))
    edges.save("new.png")

    def error(weights):
        render.main(["new.png", "--checkpoint", weights, "--out", f"{weights}-photos"])
        with Image.open(f"{weights}-photos/new.png") as photo:
            return np.abs(np.asarray(photo, float) - np.asarray(target)).mean()

    assert error("run") < 15
    train.main([*command, "--steps", "1", "--out", "fresh"])
    train.main(
        [*command, "--steps", "1", "--out", "tuned", "--init", "run", "--widths-g", "4", "4"]
    )
    assert error("tuned") < 15 < 30 < error("fresh")


def test_facade_weights_start_another_subject_but_are_not_replaced_by_it(tmp_path):
    data = write_edges(tmp_path / "data")
    arguments = ["--data", data, "--input", "left", "--init", "pix2pix", "--steps", 1]
    with pytest.raises(SystemExit, match="not installed.*--checkpoint run"):
        train.main(tiny("pix2pix", *arguments, "--out", "run", "--install"))
    assert gan_core.load("run").render(Image.new("L", (30, 30))).size == (512, 512)
    assert isinstance(gan_core.load("pix2pix"), gan_core.FacadeModel)
