import re
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from PIL import Image

from gan_core import scores
from gan_core.commands import evaluate
from gan_core.pretrained import Pretrained

from .synthetic import write_cmp, write_edges


@pytest.fixture(autouse=True)
def untrained_judge(monkeypatch):
    create = Pretrained.create
    monkeypatch.setattr(Pretrained, "create", lambda self: create(self, trained=False))
    small = scores.JUDGE.options | {"depth": 1, "embed_dim": 24}
    monkeypatch.setattr(scores, "JUDGE", replace(scores.JUDGE, options=small))


def printed_scores(capsys):
    lines = re.findall(r"^(\w+) +(-?[\d.]+)  ", capsys.readouterr().out, re.MULTILINE)
    return {name: float(score) for name, score in lines}


def test_the_distance_is_zero_between_alike_sets_and_grows_with_their_difference():
    torch.manual_seed(0)
    real, fake = torch.randn(2, 200, 4, 8)
    same, near, far = (scores.kernel_distance(real, fake + shift) for shift in (0, 0.3, 1))
    assert abs(same) < 0.03 < near < far


def test_weights_score_perfectly_on_their_own_photos(facades, tmp_path, capsys):
    folder = write_cmp(tmp_path / "data" / "val", "abc", side=512)
    write_edges(tmp_path / "data" / "train")
    for seed, name in enumerate("abc"):
        (folder / f"{name}.jpg").unlink()
        facades.render(folder / f"{name}.png", seed).save(folder / f"{name}.bmp")
    evaluate.main(["data"])
    assert printed_scores(capsys) == {"whole": 0, "detail": 0, "fine": 0, "layout": 1}


def test_small_photos_have_no_fine_score_and_no_sheet_is_overwritten(pairs_folder, capsys):
    Path("evaluation.png").write_text("mine")
    evaluate.main([str(pairs_folder / "train"), "--limit", "3"])
    assert list(printed_scores(capsys)) == ["whole", "detail", "layout"]
    assert Path("evaluation.png").read_text() == "mine"
    with Image.open("evaluation-2.png") as sheet:
        assert sheet.size == (776, 776)


def test_pairs_that_the_weights_cannot_read_are_named(tmp_path):
    with pytest.raises(SystemExit, match="0.png: not a facade label map"):
        evaluate.main([str(write_edges(tmp_path / "edges")), "--input", "left"])
