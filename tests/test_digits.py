"""What the shipped DCGAN draws."""

import numpy as np
import pytest

from gan_core import InputError
from gan_core.dcgan.directions import NAMES, find_directions, measure


def test_digits_are_white_on_black(digits):
    pictures = digits.sample(50)
    assert (pictures.shape, pictures.dtype) == ((50, 28, 28), np.uint8)
    assert pictures[:, [0, -1]].mean() < 2
    assert pictures.max(axis=(1, 2)).min() > 200


@pytest.mark.parametrize("digit", [None, 4])
def test_a_seed_gives_the_same_digit_alone_or_in_a_batch(digits, digit):
    many = digits.sample(130, seed=7, digit=digit)
    for count in (0, 1, 3, 47):
        assert np.array_equal(digits.sample(count, seed=7, digit=digit), many[:count])
    assert not np.array_equal(digits.sample(1, seed=8, digit=digit), many[:1])


def test_a_digit_does_not_depend_on_its_place_in_a_batch(digits):
    pictures = digits.draw(digits.latents(1).repeat(45, axis=0), [6] * 45)
    assert (pictures == pictures[0]).all()


def test_a_zero_is_hollow_where_a_one_has_ink(digits):
    zeros, ones = (digits.sample(100, digit=digit)[:, 13:16, 13:16].mean() for digit in (0, 1))
    assert zeros < 30
    assert ones > 150


@pytest.mark.parametrize("name", NAMES)
def test_a_named_direction_steadily_raises_its_property(digits, name):
    index = NAMES.index(name)
    direction, latents = find_directions(digits)[index], digits.latents(100, seed=1)
    means = [
        measure(digits.draw(latents + amount * direction, np.arange(100) % 10))[:, index].mean()
        for amount in (-2, -1, 0, 1, 2)
    ]
    assert (np.diff(means) > 0).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"n": -1}, "n must"), ({"n": 10**9}, "n must"), ({"n": 1, "digit": 10}, "the digit")],
)
def test_bad_arguments_are_named(digits, arguments, cause):
    with pytest.raises(InputError, match=cause):
        digits.sample(**arguments)
