"""The digit workbench, in real Chromium."""

import numpy as np
import pytest
from PIL import Image, ImageSequence

from gan_core.dcgan.directions import NAMES, find_directions
from gan_core.dcgan.handwriting import write_number

from .visitor import largest_difference


@pytest.fixture
def user(user):
    user.press("Digits", "tab")
    return user


def until_shown(user, name, expected):
    """Up to the rounding of a latent on its way through the page."""
    user.until(lambda: largest_difference(user.sees(name)[..., 0], expected) <= 2)


def row_of(digits, latent):
    return np.hstack(digits.draw([latent] * 10, range(10)))


def test_each_kind_of_slider_moves_the_latent_and_a_drag_is_followed(user, digits):
    latent, directions = digits.latents(1)[0], find_directions(digits)
    user.pick("7")
    until_shown(user, "digit", digits.sample(1, digit=7)[0])
    slant = user.control(NAMES[0].capitalize(), "slider")
    box = slant.bounding_box()
    slant.hover()
    user.page.mouse.down()
    user.page.mouse.move(box["x"] + box["width"], box["y"], steps=3)
    until_shown(user, "digit", digits.draw([latent + 2 * directions[0]], [7])[0])
    user.page.mouse.up()

    user.control("Quirk 1", "slider").fill("-2")
    moved = latent + 2 * directions[0] - 2 * directions[len(NAMES)]
    until_shown(user, "digit-row", row_of(digits, moved))
    user.press("Reset sliders")
    user.page.get_by_text("Raw latents").click()
    user.control("z2", "slider").fill("3")
    latent[1] = 3
    until_shown(user, "digit-row", row_of(digits, latent))


def test_the_grid_shows_this_hand_and_lends_others(user, digits):
    first = row_of(digits, digits.latents(1)[0])
    user.until(lambda: np.array_equal(user.sees("digit-grid")[:28, :, 0], first))
    grid = user.sees("digit-grid")[..., 0]
    assert grid.shape == (280, 280)
    user.press("Take row 5")
    until_shown(user, "digit-row", grid[4 * 28 : 5 * 28])
    user.press("Shuffle")
    user.until(lambda: np.abs(user.sees("digit-row")[..., 0] - grid[4 * 28 : 5 * 28]).max() > 99)


def test_a_typed_number_is_handwritten_and_a_morph_is_saved(user, digits):
    latent = digits.latents(1)[0]
    user.page.get_by_label("Write a number").fill("20x27 1")
    until_shown(user, "number", write_number(digits, latent, "2027 1"))
    with Image.open(user.download("Save number")) as saved:
        assert saved.height == 4 * 28

    user.page.get_by_label("Morph from").select_option("1")
    user.page.get_by_label("Morph to").select_option("0")

    def saved_morph_goes_from_one_to_zero():
        with Image.open(user.download("Save animation")) as saved:
            frames = [
                frame.convert("L").resize((28, 28)) for frame in ImageSequence.Iterator(saved)
            ]
        ends = np.array([frames[0], frames[len(frames) // 2]], int)
        return len(frames) > 20 and np.abs(ends - digits.draw([latent] * 2, [1, 0])).mean() < 5

    user.until(saved_morph_goes_from_one_to_zero)
