"""Which background becomes sky, and which look a seed gets."""

import numpy as np
import torch

from gan_core.facades import surroundings
from gan_core.facades.classes import SURROUNDINGS, Part
from gan_core.facades.looks import look_order


def with_surroundings(classes):
    return surroundings.with_surroundings(torch.tensor(classes).long()).numpy()


def house(bottom=256):
    classes = np.full((256, 256), Part.SKY, np.uint8)
    classes[60:bottom, 20:140] = Part.WALL
    classes[100:130, 40:60] = Part.WINDOW
    return classes


def test_a_house_on_the_ground_stands_under_open_sky():
    assert np.array_equal(with_surroundings(house()), house())


def test_below_a_house_is_the_street():
    expected = house(bottom=220)
    expected[220:] = SURROUNDINGS
    assert np.array_equal(with_surroundings(house(bottom=220)), expected)


def test_a_window_beside_the_wall_gets_a_house_of_its_own():
    classes = house()
    classes[150:180, 200:220] = Part.WINDOW
    expected = classes.copy()
    expected[130:, 180:240] = SURROUNDINGS
    expected[150:180, 200:220] = Part.WINDOW
    assert np.array_equal(with_surroundings(classes), expected)


def test_an_empty_drawing_is_all_sky():
    assert (with_surroundings(np.full((256, 256), Part.SKY, np.uint8)) == Part.SKY).all()


def test_seeds_start_at_the_sunlit_look_and_spread_over_the_whole_data_set():
    colours = torch.full((400, 5, 3), -0.5)
    colours[123, 0] = torch.tensor([0.7, 0.45, 0.05])
    order = look_order(colours)
    assert order[0] == 123
    assert sorted(order) == list(range(400))
    assert np.bincount(np.array(order[:40]) // 100).min() >= 8
