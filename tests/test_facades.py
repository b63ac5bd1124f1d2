"""What the shipped Pix2Pix draws."""

import numpy as np
import pytest
from PIL import Image, ImageColor

from gan_core import InputError, Style
from gan_core.facades.classes import Part, label_picture

WALL = np.full((256, 256), Part.WALL, np.uint8)


def pixels(photo):
    """At the labels' size."""
    return np.asarray(photo.resize((256, 256), Image.Resampling.BOX), float)


@pytest.mark.parametrize(("top", "left"), [(40, 30), (150, 180)])
def test_a_window_appears_where_it_is_drawn_and_nowhere_else(facades, top, left):
    drawn = WALL.copy()
    drawn[top : top + 44, left : left + 28] = Part.WINDOW
    before, after = (pixels(facades.render(labels)).mean(axis=2) for labels in (WALL, drawn))
    far = np.ones_like(WALL, bool)
    far[max(0, top - 64) : top + 108, max(0, left - 64) : left + 92] = False
    assert (before - after)[drawn == Part.WINDOW].mean() > 40
    assert np.abs(before - after)[far].mean() < 2


@pytest.mark.parametrize("seed", range(8))
def test_bare_wall_has_no_blotches_or_black_wedges(facades, seed):
    brightness = pixels(facades.render(WALL, seed)).mean(axis=2)
    assert (brightness < 0.6 * np.median(brightness)).mean() < 0.02


def test_background_is_sky(facades, classes):
    red, _, blue = pixels(facades.render(classes))[classes == Part.SKY].mean(axis=0)
    assert blue > 180
    assert blue > red + 20


@pytest.mark.parametrize("colour", ["#b5533c", "#e3cf8e", "#7f9bb0"])
def test_a_wall_takes_the_colour_asked_for(facades, classes, colour):
    wall = pixels(facades.render(classes, style=Style(wall=colour)))[classes == Part.WALL]
    assert np.abs(wall.mean(axis=0) - ImageColor.getrgb(colour)).max() < 12


def test_a_picture_a_path_and_an_array_give_the_same_photo(facades, classes, label_file):
    sources = (label_picture(classes), label_file, str(label_file), classes)
    assert len({facades.render(source, seed=5).tobytes() for source in sources}) == 1


def test_the_seed_picks_a_style_unless_one_is_given(facades, classes):
    def spread(style):
        means = [
            pixels(facades.render(classes, seed, style)).mean(axis=(0, 1)) for seed in range(6)
        ]
        return np.ptp(means, axis=0).max()

    assert spread(None) > 20
    assert spread(Style(look=3)) < 5


@pytest.mark.parametrize(
    ("size", "expected"),
    [((256, 256), (512, 512)), ((50, 100), (512, 1024)), ((900, 700), (658, 512))],
)
def test_a_photo_keeps_the_proportions_of_its_labels(facades, size, expected):
    photo = facades.render(np.full(size[::-1], Part.WALL))
    assert (photo.mode, photo.size) == ("RGB", expected)


def test_the_size_is_that_of_the_short_side(facades):
    assert facades.render(np.hstack([WALL, WALL]), size=300).size == (600, 300)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((WALL * 0,), "from 1 to 12"),
        ((WALL / 1,), "whole numbers"),
        ((WALL[:2],), "too narrow"),
        ((WALL, 0, None, 4096), "the size"),
        ((np.hstack([WALL] * 3), 0, None, 2048), "more than 8,388,608 pixels"),
        ((WALL, -1), "the seed"),
        ((WALL, 0.5), "the seed"),
        ((WALL, 0, Style(look=10**6)), "the look"),
        ((WALL, 0, Style(wall="brickish")), "not a colour"),
    ],
)
def test_bad_arguments_are_named(facades, arguments, cause):
    with pytest.raises(InputError, match=cause):
        facades.render(*arguments)
