"""Reloads, restarts, slow networks and failures."""

import time
from threading import Timer

import numpy as np
import pytest
from playwright.sync_api import expect

from ..browser import first_in_workers, free_port, gradio_app, serving
from ..synthetic import ROOT
from .line import Line, frames_answered_by


@pytest.fixture
def line(user, server, facades):
    with frames_answered_by(line := Line(server), user):
        user.reload()
        user.until_photo_follows(facades)
        yield line


def test_a_drawing_and_its_style_survive_a_change_of_tab_and_a_reload(user, facades):
    user.press("Tower")
    user.pick("Rose")
    user.drag((5, 5), (90, 90))
    drawing, style = user.drawing(), user.style()
    for tab in ("Digits", "How it learned", "Facades"):
        user.press(tab, "tab")
        user.keys("Delete" if tab != "Facades" else "Shift")  # keys are for the tab that shows
    assert np.array_equal(user.drawing(), drawing)
    user.reload()
    assert np.array_equal(user.drawing(), drawing)
    user.until_photo_follows(facades, style)


def test_the_page_outlasts_a_restart_at_the_address_in_gradios_variables(visit, facades, tmp_path):
    port = free_port()
    variables = {"GRADIO_SERVER_NAME": "localhost", "GRADIO_SERVER_PORT": str(port)}
    with serving(tmp_path, port, [ROOT / "demo" / "app.py"], **variables) as first:
        assert f"http://localhost:{port}" in first.log
        user = visit(first)
        user.until_photo_follows(facades)
    user.expected_errors.append("net::ERR_")
    user.drag((5, 5), (90, 90))
    drawing = user.drawing()
    expect(user.page.get_by_text("Trying again").first).to_be_visible()
    with gradio_app(tmp_path, port=port):
        user.until_photo_follows(facades)
        expect(user.page.locator(".facades").get_by_text("Trying again")).to_be_hidden()
        user.reload()
        assert np.array_equal(user.drawing(), drawing)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda page: page.close(),
        lambda page: page.send(b"no picture"),
        lambda page: None,
    ],
    ids=["closed", "damaged", "silent"],
)
def test_a_failed_render_is_shown_and_mends_itself(user, facades, line, mishap):
    line.hold_all()
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter")
    user.until(lambda: line.held)
    mishap(line.held[0].page)
    line.hold_none()
    expect(user.page.get_by_text("Trying again")).to_be_visible()
    user.until_photo_follows(facades)
    expect(user.page.get_by_text("Trying again")).to_be_hidden()


def test_a_refusal_is_shown_until_the_next_photo(user, facades, line):
    line.hold_all()
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter")
    user.until(lambda: line.held)
    line.held[0].page.send("no such look")
    expect(user.page.get_by_text("could not be drawn: no such look")).to_be_visible()
    line.hold_none()
    user.keys("ControlOrMeta+z")  # back to the drawing whose photo is there
    expect(user.page.get_by_text("could not be drawn")).to_be_hidden()
    user.until_photo_follows(facades)


def test_only_the_newest_drawing_waits_behind_a_slow_request_and_idling_sends_none(
    user, facades, line
):
    held, style = line.held, user.style()
    line.hold_all()
    for corner in range(40, 100, 10):
        user.drag((5, 5), (corner, corner))
    assert len(held) == 1
    held[0].let_go()
    user.until(lambda: len(held) == 2)
    held[1].let_go()
    user.until(lambda: len(held) == 3)  # the whole photo, after two parts of it
    line.hold_none()
    held[2].let_go()
    user.until_photo_follows(facades, style)

    user.press("Digits", "tab")
    user.page.wait_for_selector("[data-testid=morph][src]")
    user.page.wait_for_timeout(500)
    user.requests.clear()
    line.asked.clear()
    user.page.wait_for_timeout(2500)
    assert (line.asked, user.requests) == ([], [])


def test_a_stroke_that_changes_nothing_asks_for_nothing(user, facades, line):
    user.pick("Brush", "Door")
    user.drag((60, 60), (120, 60))
    user.until(lambda: b'"box"' not in line.asked[-1] and b'"box"' in line.asked[-2])
    line.asked.clear()
    user.drag((70, 60), (110, 60))
    user.page.wait_for_timeout(500)
    assert line.asked == []
    user.until_photo_follows(facades)


def test_an_edit_shows_in_its_place_before_the_whole_photo_comes(user, facades, line):
    before = user.sees("photo")
    line.holds = lambda question: b'"box"' not in question
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter")  # a window in the middle
    user.until(lambda: line.held)
    shown, expected = user.sees("photo"), np.asarray(facades.render(user.drawing(), *user.style()))
    middle = np.s_[192:320, 192:320]
    assert np.abs(shown - expected)[middle].mean() < np.abs(before - expected)[middle].mean() / 2
    assert np.array_equal(shown[:128], before[:128])
    line.held[0].let_go()
    user.until_photo_follows(facades)


def test_the_photo_comes_while_the_page_is_busy(user, facades, line):
    line.hold_all()
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter")
    user.until(lambda: line.held)
    times, line.holds = [], lambda _: times.append(time.time())
    Timer(0.5, line.held[0].let_go).start()
    busy_until = user.page.evaluate("for (end = Date.now() + 5000; Date.now() < end; ); end") / 1000
    assert times[0] < busy_until  # the whole photo was asked for, so its part had come
    user.until_photo_follows(facades)


def test_a_worker_needs_each_canvas_context_only_once_as_in_firefox(user, facades):
    once = """const { getContext } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.getContext = function (...options) {
      this.getContext = undefined;
      return getContext.apply(this, options);
    };"""
    user.page.add_init_script(first_in_workers(once))
    user.reload()
    user.drag((5, 5), (90, 90))
    user.until_photo_follows(facades)
    user.press("Digits", "tab")
    user.until(lambda: user.sees("digit").any())
    three = user.sees("digit")
    user.pick("8")
    user.until(lambda: not np.array_equal(user.sees("digit"), three))
