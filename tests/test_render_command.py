import shutil
from pathlib import Path

import pytest
from PIL import Image

from gan_core.commands import render


def test_files_give_the_photos_that_python_gives(facades, label_file):
    other = shutil.copy(label_file, "other.png")
    render.main([str(label_file), other, "--out", "photos", "--seed", "3"])
    for name in ("house.png", "other.png"):
        with Image.open(Path("photos", name)) as photo:
            assert photo.tobytes() == facades.render(label_file, seed=3).tobytes()


def test_inputs_are_not_overwritten_and_outputs_do_not_clash(label_file, tmp_path):
    before = label_file.read_bytes()
    shutil.copy(label_file, "House.bmp")
    render.main(["house.png", "House.bmp", "--out", "."])
    assert label_file.read_bytes() == before
    assert len(list(tmp_path.iterdir())) == 4


def test_good_files_are_finished_and_bad_ones_listed(label_file, capsys):
    Path("empty.png").touch()
    with pytest.raises(SystemExit, match="1"):
        render.main(["empty.png", "house.png", "--out", "photos"])
    assert capsys.readouterr().err.strip() == "error: empty.png: empty, or not a picture"
    assert [path.name for path in Path("photos").iterdir()] == ["house.png"]


def test_digit_weights_are_refused(label_file):
    with pytest.raises(SystemExit, match="draw digits, not facades"):
        render.main(["house.png", "--out", "photos", "--checkpoint", "dcgan"])
