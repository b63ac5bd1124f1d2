"""The folders that `deploy` writes, run as a Space runs them."""

import os
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from playwright.sync_api import expect

import gan_core
from demo.deploy import command as deploy
from gan_core.commands import train
from gan_core.facades.classes import Part
from gan_core.loading import find_weights

from ..browser import free_port, serving, static_space
from ..synthetic import tiny, write_edges
from .visitor import largest_difference

RUNTIME = os.environ.get("ONNXRUNTIME_WEB")


def write_static(space, *more):
    if not RUNTIME:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("set ONNXRUNTIME_WEB to the folder of the npm package onnxruntime-web")
    deploy.main(["static", "--out", str(space), "--runtime", RUNTIME, *map(str, more)])
    return space


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    return write_static(tmp_path_factory.mktemp("space"))


@pytest.fixture(scope="module")
def static(space, tmp_path_factory):
    with static_space(tmp_path_factory.mktemp("host"), space) as server:
        yield server


@pytest.fixture(scope="module")
def exact():
    return gan_core.FacadeModel(find_weights("pix2pix"), torch.device("cpu"), torch.float32)


def test_the_gradio_space_runs_on_its_own(visit, facades, tmp_path):
    deploy.main(["gradio", "--out", "space"])
    port = free_port()
    with serving(tmp_path / "space", port, ["app.py"], GRADIO_SERVER_PORT=str(port)) as server:
        user = visit(server)
        user.drag((10, 10), (120, 120))
        user.until_photo_follows(facades)
        user.page.goto("about:blank")


def test_the_static_space_is_small_and_names_no_path_of_ours(space):
    files = [file.read_bytes() for file in space.rglob("*") if file.is_file()]
    assert sum(map(len, files)) < 30e6
    assert not any(str(Path(gan_core.__file__).parent).encode() in file for file in files)


def test_the_browser_paints_what_python_paints(visit, static, exact):
    user = visit(static)
    assert user.page.evaluate("crossOriginIsolated") and user.page.workers
    user.drag((10, 10), (120, 120), release=False)
    user.until(lambda: (user.drawing()[10:121, 10:121] == Part.WINDOW).all())
    user.until_photo_follows(exact)
    user.page.mouse.up()
    user.pick("Wide")
    user.pick("Brick")
    photo = Image.open(user.download("Download photo")).convert("RGB")
    assert photo.width > photo.height
    assert largest_difference(photo, exact.render(user.drawing(), *user.style())) <= 2


def test_the_browser_paints_an_edit_alone_as_python_paints_it(visit, static, exact):
    user = visit(static)
    before, style = user.sees("photo"), user.style()
    user.page.evaluate("window.setTimeout = () => 0; null")  # so that no whole photo follows
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter")  # a window in the middle
    expected, middle = np.asarray(exact.render(user.drawing(), *style)), np.s_[192:320, 192:320]
    assert largest_difference(before[middle], expected[middle]) > 20
    user.until(lambda: largest_difference(user.sees("photo")[middle], expected[middle]) <= 2)
    assert np.array_equal(user.sees("photo")[:128], before[:128])


def test_the_browser_draws_digits_and_takes_no_pictures(visit, static, digits):
    user = visit(static)
    expect(user.page.get_by_text("From a photo")).to_be_hidden()
    user.press("Digits", "tab")
    first = digits.sample(1, digit=3)[0]
    user.until(lambda: largest_difference(user.sees("digit")[..., 0], first) <= 2)
    user.control("Thickness", "slider").fill("2")
    user.until(lambda: user.sees("digit").mean() > first.mean() + 3)


def test_a_slow_first_load_shows_progress_and_a_failed_one_says_so(devices, static):
    page, held = devices["desktop"].new_page(), []
    page.route("**/facades.onnx", lambda route: held.append(route))
    page.goto(static.url)
    page.wait_for_function("document.querySelector('progress').position > 0.3")
    expect(page.get_by_role("progressbar")).to_be_visible()
    held[0].abort()
    expect(page.get_by_role("status")).to_contain_text("could not start")
    page.close()


def test_weights_for_other_pictures_get_a_brush(visit, tmp_path):
    edges = write_edges(tmp_path / "edges")
    train.main(tiny("pix2pix", "--data", edges, "--input", "left", "--out", "run", "--steps", 2))
    with static_space(tmp_path, write_static(tmp_path / "space", "--checkpoint", "run")) as server:
        user = visit(server)
        user.drag((10, 10), (120, 120))
        drawing = Image.fromarray(user.sees("pad").astype(np.uint8))
        photo = Image.open(user.download("Download photo")).convert("RGB")
        assert largest_difference(photo, gan_core.load("run").render(drawing)) <= 2
