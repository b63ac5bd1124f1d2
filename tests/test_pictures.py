"""Photos as people save them all read as the same picture."""

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms

from gan_core import InputError
from gan_core.pictures import open_rgb

ACROSS, DOWN = np.meshgrid(np.linspace(20, 235, 96), np.linspace(40, 200, 64))
PHOTO = Image.fromarray(np.dstack([ACROSS, DOWN, 255 - ACROSS]).astype(np.uint8))
GREY = np.asarray(PHOTO.convert("L"))


def difference(path, expected):
    picture = open_rgb(path)
    assert picture.mode == "RGB"
    return np.abs(np.asarray(picture, float) - np.asarray(expected.convert("RGB"))).mean()


@pytest.mark.parametrize("name", ["a.JPG", "a.webp", "a.HEIC", "a.avif", "a.png"])
@pytest.mark.parametrize("turned", [False, True])
def test_each_format_is_read_the_right_way_up(name, turned):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6 if turned else 1
    picture = PHOTO.transpose(Image.Transpose.ROTATE_90) if turned else PHOTO
    picture.save(name, quality=95, exif=exif.tobytes())
    assert difference(name, PHOTO) < 3


@pytest.mark.parametrize(
    ("name", "greys"),
    [
        ("8.png", GREY),
        ("16.png", GREY.astype(np.uint16) * 257),
        ("16.tif", (GREY.astype(np.uint16) * 257).astype(">u2")),
        ("float.tif", GREY.astype(np.float32) / 255),
    ],
)
def test_greys_of_any_depth_keep_their_brightness(name, greys):
    Image.fromarray(greys).save(name)
    assert difference(name, Image.fromarray(GREY)) == 0


def test_cmyk_is_converted():
    PHOTO.convert("CMYK").save("print.jpg", quality=95)
    assert difference("print.jpg", PHOTO) < 2


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_what_is_transparent_shows_white_paper(mode):
    alpha = np.array([[0, 128, 255]], np.uint8)
    picture = Image.new(mode[:-1], (3, 1))
    picture.putalpha(Image.fromarray(alpha))
    picture.save("cut-out.png")
    assert np.asarray(open_rgb("cut-out.png"))[0, :, 0].tolist() == [255, 127, 0]


def test_a_colour_profile_is_obeyed_and_a_damaged_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = (
        srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    )
    Image.merge("RGB", PHOTO.split()[::-1]).save("other.png", icc_profile=red_for_blue)
    assert difference("other.png", PHOTO) < 1
    PHOTO.save("damaged.png", icc_profile=srgb[:90])
    assert difference("damaged.png", PHOTO) == 0


def test_a_format_that_would_run_another_program_is_not_a_picture():
    PHOTO.save("script.png", format="EPS")
    with pytest.raises(InputError, match="script.png: empty, or not a picture"):
        open_rgb("script.png")
