"""Reloads, restarts, slow networks and failures."""

import numpy as np
import pytest
from playwright.sync_api import expect

from ..browser import free_port, gradio_app, serving
from ..synthetic import ROOT

PHOTOS = "**/photo.jpeg?*"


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


@pytest.mark.parametrize("answer", [{"status": 500}, {"body": "half a picture"}])
def test_a_failed_render_is_shown_and_mends_itself(user, facades, answer):
    user.expected_errors.append("500")
    user.page.route(PHOTOS, lambda route: route.fulfill(**answer))
    user.drag((5, 5), (90, 90))
    expect(user.page.get_by_text("Trying again")).to_be_visible()
    user.page.unroute(PHOTOS)
    user.until_photo_follows(facades)
    expect(user.page.get_by_text("Trying again")).to_be_hidden()


def test_only_the_newest_drawing_waits_behind_a_slow_request_and_idling_sends_none(user, facades):
    held, style = [], user.style()
    user.page.route(PHOTOS, lambda route: held.append(route))
    for corner in range(40, 100, 10):
        user.drag((5, 5), (corner, corner))
    assert len(held) == 1
    held[0].continue_()
    user.until(lambda: len(held) == 2)
    held[1].continue_()
    user.until(lambda: len(held) == 3)  # the whole photo, after two parts of it
    held[2].continue_()
    user.until_photo_follows(facades, style)

    user.press("Digits", "tab")
    user.page.wait_for_selector("[data-testid=morph][src]")
    user.page.wait_for_timeout(500)
    user.requests.clear()
    user.page.wait_for_timeout(2500)
    assert (len(held), user.requests) == (3, [])


def test_an_edit_shows_in_its_place_before_the_whole_photo_comes(user, facades):
    user.until_photo_follows(facades)
    before, wholes = user.sees("photo"), []
    user.page.route(
        PHOTOS,
        lambda route: route.continue_() if "box=" in route.request.url else wholes.append(route),
    )
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter")  # a window in the middle
    user.until(lambda: wholes)
    shown, expected = user.sees("photo"), np.asarray(facades.render(user.drawing(), *user.style()))
    middle = np.s_[192:320, 192:320]
    assert np.abs(shown - expected)[middle].mean() < np.abs(before - expected)[middle].mean() / 2
    assert np.array_equal(shown[:128], before[:128])
    wholes[0].continue_()
    user.until_photo_follows(facades)
