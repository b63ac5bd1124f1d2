from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import ExifTags, Image, ImageFilter
from scipy import ndimage

from gan_core import InputError, read_labels
from gan_core.facades.classes import PALETTES, Part, label_picture, resized

from .properties import seeded
from .synthetic import indexed, photo_of, side_by_side


def transparent_sky(classes):
    return Image.fromarray(
        np.asarray(label_picture(classes).convert("RGBA")) * (classes != 1)[..., None]
    )


def white_sky(classes):
    return Image.fromarray(
        np.where((classes == 1)[..., None], np.uint8(255), label_picture(classes))
    )


EXACT = {
    "indexed": indexed,
    "cmp colours": lambda classes: indexed(classes).convert("RGB"),
    "pix2pix colours": label_picture,
    "affinelayer colours": lambda classes: Image.fromarray(PALETTES["affinelayer"][classes - 1]),
    "reindexed": lambda classes: label_picture(classes).quantize(12),
    "8-bit ids": Image.fromarray,
    "16-bit ids": lambda classes: Image.fromarray(classes.astype(np.uint16)),
    "transparent sky": transparent_sky,
    "white sky": white_sky,
}


@seeded
@given(
    drawn=arrays(
        np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=70), elements=st.integers(1, 12)
    ),
    form=st.sampled_from(sorted(EXACT)),
)
def test_any_exact_map_is_read_exactly(drawn, form):
    EXACT[form](drawn).save("labels.png")
    assert np.array_equal(read_labels("labels.png"), drawn)


@pytest.mark.parametrize("form", EXACT)
def test_one_pixel_details_survive_in_exact_forms(classes, form):
    classes[100, 30:200] = Part.SILL
    assert np.array_equal(read_labels(EXACT[form](classes)), classes)


def regions(classes):
    return sum(ndimage.label(classes == part)[1] for part in Part)


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("plain.jpg", lambda picture: picture),
        ("plain.webp", lambda picture: picture),
        ("cmyk.jpg", lambda picture: picture.convert("CMYK")),
        ("soft.png", lambda picture: picture.filter(ImageFilter.GaussianBlur(0.6))),
        ("enlarged.png", lambda picture: picture.resize((700, 700))),
    ],
)
def test_lossy_edges_do_not_become_other_classes(classes, name, spoil):
    spoil(label_picture(classes)).save(name)
    read = resized(read_labels(name), 256, 256)
    assert (read == classes).mean() > 0.97
    assert regions(read) <= 1.3 * regions(classes)


def test_a_phone_picture_is_turned_upright(classes):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    label_picture(classes).transpose(Image.Transpose.ROTATE_90).save("turned.png", exif=exif)
    assert np.array_equal(read_labels("turned.png"), classes)


@pytest.mark.parametrize("order", [1, -1])
def test_a_pair_gives_its_label_half(classes, order):
    halves = [photo_of(classes, np.random.default_rng(0)), label_picture(classes)]
    assert np.array_equal(read_labels(side_by_side(*halves[::order])), classes)


@pytest.mark.parametrize("form", EXACT)
def test_a_wide_map_is_not_taken_for_a_pair(classes, form):
    wide = np.hstack([classes, np.full_like(classes, Part.SKY)])
    assert np.array_equal(read_labels(EXACT[form](wide)), wide)


def test_a_photo_is_refused(classes):
    photo_of(classes, np.random.default_rng(0)).save("photo.jpg")
    with pytest.raises(InputError, match="photo.jpg: not a facade label map"):
        read_labels("photo.jpg")


@pytest.mark.parametrize(
    ("keep", "cause"), [(0, "empty, or not a picture"), (300, "truncated"), (None, "No such file")]
)
def test_a_bad_file_is_named_with_its_cause(label_file, tmp_path, keep, cause):
    if keep is not None:
        (tmp_path / "bad.png").write_bytes(label_file.read_bytes()[:keep])
    with pytest.raises(InputError, match=f"bad.png: .*{cause}"):
        read_labels("bad.png")


def test_an_oversized_picture_is_refused():
    Image.new("1", (9000, 9000)).save("huge.png")
    with pytest.raises(InputError, match="huge.png: 9000x9000 pixels"):
        read_labels("huge.png")


@seeded
@given(
    file_format=st.sampled_from(["PNG", "JPEG", "GIF", "WEBP"]),
    damage=st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.integers(0, 255)), max_size=4),
)
def test_a_damaged_file_gives_classes_or_a_message(classes, tmp_path, file_format, damage):
    buffer = BytesIO()
    label_picture(classes[::4, ::4]).save(buffer, file_format)
    content = bytearray(buffer.getvalue())
    for place, value in damage:
        content[int(place * len(content))] = value
    (tmp_path / "damaged").write_bytes(content)
    try:
        assert set(np.unique(read_labels("damaged"))) <= set(Part)
    except InputError as error:
        assert str(error).startswith("damaged: ")
