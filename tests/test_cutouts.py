"""Painting one part of a photo."""

import asyncio

import numpy as np
import pytest
import torch

from demo.routes.rehearsal import Rehearsal
from gan_core import InputError
from gan_core.pix2pix.cutouts import GRID, Cutout, cut
from gan_core.pix2pix.generators import FastGenerator, PaperGenerator


def boxes(width, height):
    rng = np.random.default_rng(0)
    for _ in range(8):
        (left, right), (top, bottom) = (
            np.sort(rng.choice(n + 1, 2, False)) for n in (width, height)
        )
        yield int(left), int(top), int(right), int(bottom)
    yield from [(0, 0, 1, 1), (width - 1, height - 1, width, height), (0, 0, width, height)]


def test_a_box_is_that_part_of_the_whole_photo(facades, classes):
    labels = np.tile(classes, 2)[:, :333]  # no multiple of the generator's strides
    whole = facades.render(labels, seed=2)
    for box in boxes(*whole.size):
        part, expected = facades.render(labels, seed=2, box=box), whole.crop(box)
        assert part.size == expected.size
        assert np.abs(np.asarray(part, int) - expected).mean() <= 1


@pytest.mark.parametrize(
    "build",
    [
        lambda: FastGenerator(3, 2, (8, 8, 8), extra_blocks=(), scale=1),
        lambda: FastGenerator(3, 2, (8, 8, 8), extra_blocks=(0, 0, 1, 2), scale=2),
        lambda: PaperGenerator(3, (8,) * 5),
    ],
)
@torch.no_grad()
def test_every_kind_of_generator_paints_a_box(build):
    torch.manual_seed(0)
    generator = build().eval()
    for name, parameter in generator.named_parameters():
        if name.endswith("gain"):  # or the noise would not show
            parameter.normal_()
    given = torch.randn(1, 3, 128, 160), torch.randn(1, 2)
    given += (torch.randn(1, *generator.noise_shape(128, 160)),)
    whole = generator(*given)
    for box in boxes(whole.shape[3], whole.shape[2]):
        torch.testing.assert_close(generator(*given, box), cut(whole, box), atol=2e-3, rtol=0)


def test_the_parts_for_any_box_keep_to_the_grid():
    for box in boxes(512, 512):
        for level in range(5):
            in_input_px = Cutout(box, scale=2, rim=6).part(level, times=2 ** (level + 1))
            assert [side % GRID for side in in_input_px] == [0, 0, 0, 0]


@pytest.mark.parametrize(
    "box", [(0, 0, 513, 9), (-1, 0, 9, 9), (9, 0, 9, 9), (0, 9, 9, 8), (0, 0, 9), (0, 0, 9, 1.5), 9]
)
def test_a_box_that_is_not_within_the_photo_is_refused(facades, classes, box):
    with pytest.raises(InputError, match="box"):
        facades.render(classes, box=box)


def test_after_the_rehearsal_no_box_brings_a_convolution_a_new_size(facades, classes):
    seen = set()

    def note(layer, inputs):
        if isinstance(layer, torch.nn.Conv2d):
            seen.add((layer, inputs[0].shape))

    with torch.nn.modules.module.register_module_forward_pre_hook(note):
        asyncio.run(Rehearsal(facades).go_on())
        rehearsed = set(seen)
        for box in boxes(512, 512):
            facades.render(classes, box=box)
    assert rehearsed and seen == rehearsed
