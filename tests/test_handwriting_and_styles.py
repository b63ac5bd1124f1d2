"""What the studio builds on the two models: numbers, morphs, and styles by their colours."""

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw

from gan_core import InputError
from gan_core.dcgan.handwriting import morph, write_number
from gan_core.facades.photo_colours import colours_of_photo
from gan_core.facades.styles import colours_of_look, nearest_looks


def test_a_morph_goes_from_one_digit_to_the_other_by_degrees(digits):
    latent = digits.latents(1)[0]
    frames = morph(digits, latent, 1, 0, 24).astype(int)
    assert np.abs(frames[[0, -1]] - digits.draw([latent] * 2, [1, 0])).mean() < 1
    assert (
        np.abs(np.diff(frames, axis=0)).mean((1, 2)).max()
        < np.abs(frames[0] - frames[-1]).mean() / 2
    )


def test_a_number_is_as_wide_as_its_ink(digits):
    latent = digits.latents(1)[0]
    widths = [write_number(digits, latent, text).shape[1] for text in ("", "111", "000", "0 00")]
    assert widths[0] < widths[1] < widths[2] < widths[3]
    for text in ("1.5", "٣", "1" * 17):
        with pytest.raises(InputError):
            write_number(digits, latent, text)


def test_a_look_is_found_by_its_own_colours(facades):
    for look in (0, 7, len(facades.looks) - 1):
        assert nearest_looks(facades, colours_of_look(facades, look), 3)[0] == look


def test_a_photo_gives_its_wall_trim_and_windows_and_not_its_sky():
    colours = {"wall": "#a05038", "trim": "#e8e0d0", "windows": "#282c34"}
    photo = Image.new("RGB", (400, 300), "#80b0f0")
    pen = ImageDraw.Draw(photo)
    pen.rectangle((0, 120, 400, 300), colours["wall"])
    for left in range(20, 400, 80):
        pen.rectangle((left, 160, left + 40, 240), colours["windows"], colours["trim"], 6)
    for region, found in colours_of_photo(photo).items():
        assert np.abs(np.subtract(*map(ImageColor.getrgb, (found, colours[region])))).max() < 12
