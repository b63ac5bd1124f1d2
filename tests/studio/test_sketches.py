"""The sketches that Python makes, and the readers behind the routes."""

import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demo.runs import Run
from demo.sketches.examples import EXAMPLES
from demo.sketches.shapes import CANVASES
from demo.sketches.surprise import surprise
from demo.sketches.tracing import trace
from demo.wire import decoded, encoded, unpacked_classes
from gan_core import InputError
from gan_core.facades.classes import Part, label_picture

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)
corners = st.tuples(st.integers(0, 255), st.integers(0, 255))


def painted(sketch):
    classes = np.full((sketch["height"], sketch["width"]), Part.SKY, np.uint8)
    for shape in sketch["shapes"]:
        left, top, width, height = shape["box"]
        assert left >= 0 and top >= 0 and width > 0 and height > 0
        classes[top : top + height, left : left + width] = Part[shape["part"].upper()]
    return classes


@seeded
@given(st.lists(st.tuples(st.sampled_from(Part), corners, corners), max_size=30))
def test_a_traced_label_map_paints_the_same_again(boxes):
    classes = np.full((256, 256), Part.WALL, np.uint8)
    for part, (left, top), (width, height) in boxes:
        classes[top : top + height, left : left + width] = part
    assert np.array_equal(painted(trace(classes)), classes)


def test_speckles_are_not_traced():
    with pytest.raises(InputError, match="too speckled"):
        trace(np.random.default_rng(0).integers(1, 13, (256, 256), np.uint8))


@seeded
@given(st.sampled_from(list(CANVASES.values())), st.integers(0, 2**32))
def test_a_surprise_is_a_new_building_with_windows_and_a_door(size, seed):
    classes = painted(surprise(*size, seed))
    assert {Part.WALL, Part.WINDOW, Part.DOOR} <= set(np.unique(classes))
    assert not np.array_equal(classes, painted(surprise(*size, seed + 1)))


def test_the_examples_differ_and_use_every_part_and_canvas():
    maps = [painted(sketch) for sketch in EXAMPLES.values()]
    assert len({classes.tobytes() for classes in maps}) >= 6
    assert {classes.shape[::-1] for classes in maps} == set(CANVASES.values())
    assert set(np.concatenate([classes.ravel() for classes in maps])) == set(Part)


@seeded
@given(st.lists(st.tuples(st.integers(1, 12), st.integers(1, 255)), min_size=1))
def test_runs_unpack_only_to_their_own_size(runs):
    packed, ids = bytes(np.ravel(runs).tolist()), [id_ for id_, n in runs for _ in range(n)]
    assert unpacked_classes(packed, len(ids), 1).tolist() == [ids]
    for damaged in (packed[:-1], packed[:-2], packed + packed):
        with pytest.raises(InputError):
            unpacked_classes(damaged, len(ids), 1)


@seeded
@given(st.sampled_from(["png", "jpeg", "gif", "webp"]), st.integers(0, 400), st.binary(max_size=8))
def test_a_damaged_upload_is_decoded_or_refused(file_format, place, junk):
    file = encoded(label_picture(painted(EXAMPLES["Cottage"])), file_format)
    with suppress(InputError):
        assert min(decoded(file[:place] + junk + file[place + 4 :]).convert("RGB").size) > 0


@seeded
@given(junk=st.binary() | st.sampled_from([b"[]", b"3", b"{}", b'{"step": "x", "seconds": 1}']))
def test_a_runs_good_lines_are_read_whatever_lies_between(tmp_path_factory, junk):
    folder, record = tmp_path_factory.mktemp("run"), {"step": 5, "seconds": 1.5}
    line = json.dumps(record).encode()
    (folder / "stats.jsonl").write_bytes(b"\n".join([line, junk, line, line[:9]]))
    assert Run.local(folder).records() == [record, record]
