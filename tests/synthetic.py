"""Tiny made-up data sets, and networks small enough to learn them in seconds."""

import gzip
import struct
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from gan_core.facades.classes import PALETTES, Part, label_picture

ROOT = Path(__file__).resolve().parents[1]
BARE_WALL = bytes([Part.WALL, 128]) * 512  # 256x256, in runs, as a page sends it

TINY = {
    ("pix2pix", "fast"): (
        "--widths-g 16 16 --width-d 16 --crops 64 --batch-size 3 --no-pretrained"
    ),
    ("pix2pix", "polish"): "--width-d 16 --crops 128 --no-pretrained",
    ("pix2pix", "paper"): "--widths-g 16 16 16 16 16 --width-d 8 --crops 64 --lr-g 0.004",
    ("dcgan", "fast"): "--width-g 8 --width-d 8 --batch-size 32",
    ("dcgan", "polish"): "--width-d 8 --batch-size 32",
    ("dcgan", "paper"): "--width-g 8 --width-d 8 --batch-size 32 --lr-g 0.002",
}


def tiny(model, *more, recipe="fast"):
    return [model, "--recipe", recipe, *TINY[model, recipe].split(), *map(str, more)]


def facade(rng):
    """A 256 px class map that has every class."""
    classes = np.full((256, 256), Part.SKY, np.uint8)
    classes[24:, 12:244] = Part.WALL
    shift = rng.integers(12)
    for top in (48, 112):
        for left in range(24 + shift, 220, 44):
            classes[top : top + 36, left : left + 22] = Part.WINDOW
    for place, part in enumerate(list(Part)[3:]):
        classes[190:230, 20 + 24 * place : 36 + 24 * place] = part
    return classes


def photo_of(classes, rng):
    """Dark windows in a light wall."""
    colours = np.full((13, 3), 145.0)
    colours[Part.SKY] = (150, 190, 230)
    colours[Part.WALL] = rng.uniform(170, 220, 3)
    colours[Part.WINDOW] = (30, 40, 60)
    grain = rng.normal(0, 4, (*classes.shape, 1))
    return Image.fromarray((colours[classes] + grain).clip(0, 255).astype(np.uint8))


def side_by_side(left, right):
    return Image.fromarray(np.hstack([left, right]))


def indexed(classes):
    picture = Image.fromarray(classes)
    picture.putpalette(bytes(3) + PALETTES["cmp"].tobytes())
    return picture


def write_pairs(folder, count=4):
    rng = np.random.default_rng(1)
    (folder / "train").mkdir(parents=True)
    for number in range(count):
        classes = facade(rng)
        pair = side_by_side(photo_of(classes, rng), label_picture(classes))
        pair.save(folder / "train" / f"{number}.jpg", quality=90)
    return folder


def write_cmp(folder, names, side=256):
    rng = np.random.default_rng(2)
    folder.mkdir(parents=True)
    for name in names:
        classes = facade(rng)
        photo_of(classes, rng).resize((side, side)).save(folder / f"{name}.jpg")
        indexed(classes).resize((side, side)).save(folder / f"{name}.png")
    return folder


def bars(digits):
    """Stand-in digits: a bar whose place tells the class."""
    pictures = np.zeros((len(digits), 28, 28), np.uint8)
    for picture, digit in zip(pictures, digits, strict=True):
        picture[4 + 2 * digit : 8 + 2 * digit, 6:22] = 255
    return pictures


def write_mnist(folder, count=200):
    digits = (np.arange(count) % 10).astype(np.uint8)
    folder.mkdir(exist_ok=True)
    for name, array in [("images-idx3", bars(digits)), ("labels-idx1", digits)]:
        header = struct.pack(f">{1 + array.ndim}I", 0x800 + array.ndim, *array.shape)
        (folder / f"train-{name}-ubyte.gz").write_bytes(gzip.compress(header + array.tobytes()))
    return folder


def rings(rng, size=(64, 64)):
    """Edges to photos in small: a black ring on white, and a green one on grey."""
    radius = min(size) / 5
    x, y = (rng.uniform(radius, side - radius) for side in size)
    edges, photo = Image.new("RGB", size, "white"), Image.new("RGB", size, (200, 200, 190))
    ImageDraw.Draw(edges).circle((x, y), radius, outline="black", width=min(size) // 12)
    ImageDraw.Draw(photo).circle((x, y), radius, outline=(30, 120, 40), width=min(size) // 12)
    return edges, photo


def write_edges(folder, count=6, names=("{}.png",), size=(64, 64)):
    """With one pattern of names, side by side. With two, a file for each side."""
    rng = np.random.default_rng(3)
    for number in range(count):
        sides = rings(rng, size)
        for name, picture in zip(
            names, sides if names[1:] else [side_by_side(*sides)], strict=True
        ):
            path = folder / name.format(number)
            path.parent.mkdir(parents=True, exist_ok=True)
            picture.save(path)
    return folder
