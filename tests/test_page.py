"""The studio in real Chromium, and the routes behind it."""

import base64
import os
import time
import zlib
from io import BytesIO
from urllib.error import HTTPError
from urllib.request import urlopen

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect, sync_playwright

from demo.appearance import PAD_COLOURS
from demo.examples import EXAMPLES
from gan_core.facades.classes import Part

from .browser import find_chromium, free_port, studio


@pytest.fixture(scope="module")
def app_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("app")


@pytest.fixture(scope="module")
def url(app_folder):
    port = free_port()
    with studio(app_folder, port, "--port", str(port)) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("no Chrome or Chromium found; install one, or set CHROMIUM to its path")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, url, request):
    """The opened studio. A console error or a request to another host fails the test."""
    options = getattr(request, "param", {"viewport": {"width": 1280, "height": 800}})
    with browser.new_context(**options) as context:
        page, problems = context.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        own = (url, "blob:", "data:")
        page.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        page.problems = problems
        page.goto(url)
        until(lambda: shown(page, "photo").std() > 10)
        yield page
        assert problems == []


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the page never got there"
        time.sleep(0.03)


def shown(page, name):
    address = page.get_by_test_id(name).evaluate("canvas => canvas.toDataURL()")
    return np.asarray(
        Image.open(BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB"), int
    )


def drawing(page):
    """The pad's classes. A blended pixel would be 0."""
    pad = shown(page, "pad")
    return sum((pad == ImageColor.getrgb(c)).all(axis=2) * int(p) for p, c in PAD_COLOURS.items())


def until_photo_matches(page, facades, seed=0):
    expected = np.asarray(facades.render(drawing(page), seed))

    def matches():  # up to JPEG's error, and in every patch
        error = np.abs(
            (shown(page, "photo") - expected).reshape(32, 16, 32, 16, 3).mean(axis=(1, 3))
        )
        return error.max() < 5

    until(matches)


def on_pad(page, x, y):
    box = page.get_by_test_id("pad").bounding_box()
    return box["x"] + (x + 0.5) * box["width"] / 256, box["y"] + (y + 0.5) * box["height"] / 256


def drag(page, start, end, release=True):
    page.mouse.move(*on_pad(page, *start))
    page.mouse.down()
    page.mouse.move(*on_pad(page, *end), steps=5)
    if release:
        page.mouse.up()


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()
    page.wait_for_timeout(150)  # Gradio passes events on a few frames later


def clear(page):
    press(page, "Clear")
    until(lambda: (drawing(page) == Part.WALL).all())


def test_it_opens_with_a_building_and_its_photo_ready_to_draw_windows(page, facades):
    assert {Part.WALL, Part.WINDOW, Part.DOOR} <= set(np.unique(drawing(page)))
    until_photo_matches(page, facades)
    for name in ("Rectangle", "Window"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    for name in ("pad", "photo"):
        expect(page.get_by_test_id(name)).to_be_in_viewport(ratio=1)


def test_the_photo_follows_during_a_drag_and_no_file_is_written(page, facades, app_folder):
    files, photo = set(app_folder.rglob("*")), page.get_by_test_id("photo").element_handle()
    clear(page)
    drag(page, (60, 60), (89, 109), release=False)
    until(lambda: (drawing(page) == Part.WINDOW).sum() == 30 * 50)
    until_photo_matches(page, facades)
    page.mouse.move(*on_pad(page, 159, 139))
    until(lambda: (drawing(page) == Part.WINDOW).sum() == 100 * 80)
    until_photo_matches(page, facades)
    page.mouse.up()
    assert photo.evaluate("canvas => canvas.isConnected")
    assert set(app_folder.rglob("*")) == files


def test_undo_and_redo_cover_drawing_clearing_and_examples(page):
    states = [drawing(page)]
    names = ("Clear", *list(EXAMPLES)[1:])
    drag(page, (5, 5), (40, 40))
    states.append(drawing(page))
    for name in names:
        press(page, name)
        until(lambda: (drawing(page) != states[-1]).any())
        states.append(drawing(page))
    for state in reversed(states[:-1]):
        press(page, "Undo")
        until(lambda state=state: (drawing(page) == state).all())
    press(page, "Redo")
    until(lambda: (drawing(page) == states[1]).all())
    page.keyboard.press("ControlOrMeta+z")
    assert (drawing(page) == states[0]).all()


def test_brush_eraser_and_wall(page):
    clear(page)
    press(page, "Door", "radio")
    press(page, "Brush", "radio")
    drag(page, (50, 50), (150, 150))
    assert set(np.unique(drawing(page))) == {Part.WALL, Part.DOOR}
    assert drawing(page)[[100, 50], [100, 150]].tolist() == [Part.DOOR, Part.WALL]
    press(page, "Eraser", "radio")
    drag(page, (80, 120), (120, 80))
    assert drawing(page)[[100, 60], [100, 60]].tolist() == [Part.WALL, Part.DOOR]
    press(page, "Rectangle", "radio")
    press(page, "Wall", "radio")
    drag(page, (20, 20), (200, 200))
    assert drawing(page)[60, 60] == Part.DOOR


def test_another_style_and_its_download(page, facades):
    press(page, "Another style")
    until_photo_matches(page, facades, seed=1)
    with page.expect_download() as download:
        press(page, "Download")
    with Image.open(download.value.path()) as saved:
        assert saved.tobytes() == facades.render(drawing(page), seed=1).tobytes()


def test_a_slider_changes_the_digit_during_the_drag(page, digits):
    before = drawing(page)
    press(page, "Digits", "tab")
    press(page, "7", "radio")
    until(lambda: np.array_equal(shown(page, "digit")[..., 0], digits.sample(1, digit=7)[0]))
    first = shown(page, "digit")
    box = page.get_by_role("slider").first.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.9, box["y"] + box["height"] / 2, steps=5)
    until(lambda: np.abs(shown(page, "digit") - first).mean() > 5)
    page.mouse.up()
    until(lambda: np.array_equal(shown(page, "digit-grid")[:28, 196:224], shown(page, "digit")))
    assert shown(page, "digit-grid").shape == (280, 280, 3)
    press(page, "Reset sliders")
    press(page, "Shuffle")
    until(lambda: np.array_equal(shown(page, "digit")[..., 0], digits.sample(1, 1, digit=7)[0]))
    press(page, "Facades", "tab")
    assert (drawing(page) == before).all()


PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_a_finger_draws_on_a_phone(page, facades):
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    clear(page)
    touch = page.context.new_cdp_session(page)
    for kind, places in [("Start", [(50, 50)]), ("Move", [(120, 150)]), ("End", [])]:
        points = [dict(zip("xy", on_pad(page, *place), strict=True)) for place in places]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    until(lambda: drawing(page)[100, 85] == Part.WINDOW)
    until_photo_matches(page, facades)


def test_a_lost_connection_is_shown_and_mends_itself(page, facades):
    page.route("**/studio/facade.*", lambda route: route.abort())
    drag(page, (5, 5), (90, 90))
    expect(page.get_by_text("Trying again")).to_be_visible()
    page.unroute("**/studio/facade.*")
    until_photo_matches(page, facades)
    expect(page.get_by_text("Trying again")).to_be_hidden()
    page.problems[:] = [problem for problem in page.problems if "ERR_FAILED" not in str(problem)]


FACADE = "facade.jpeg?width=16&height=16&seed=0"


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        pytest.param(FACADE, b"not packed", 422, id="not zlib"),
        pytest.param(FACADE, zlib.compress(bytes([2]) * 10**7), 422, id="too many pixels"),
        pytest.param(FACADE, zlib.compress(bytes([99]) * 256), 422, id="no such class"),
        pytest.param(FACADE, bytes(2**19 + 1), 413, id="too large"),
        pytest.param("facade.jpeg?width=99999&height=99999&seed=0", b"x", 422, id="too wide"),
        pytest.param("digit.png?digit=11&seed=0" + "&slider=0" * 8, None, 422, id="no such digit"),
        pytest.param("digit.png?digit=1&seed=0" + "&slider=nan" * 8, None, 422, id="not a number"),
    ],
)
def test_bad_requests_are_refused(url, app_folder, route, body, status):
    with pytest.raises(HTTPError) as refusal:
        urlopen(f"{url}/studio/{route}", body)
    assert refusal.value.code == status
    assert "Traceback" not in (app_folder / "log").read_text()


def test_it_listens_on_loopback_and_sends_no_analytics(url, app_folder):
    assert f"Running on local URL:  {url}" in (app_folder / "log").read_text()
    with urlopen(f"{url}/config") as config:
        assert b'"analytics_enabled":false' in config.read()


def test_gradio_variables_choose_the_address(tmp_path):
    port = free_port()
    with studio(tmp_path, port, GRADIO_SERVER_NAME="localhost", GRADIO_SERVER_PORT=str(port)):
        assert f"http://localhost:{port}" in (tmp_path / "log").read_text()
