"""Styles by their colours. Look numbers change with the weights, but a red wall stays red."""

from collections.abc import Mapping

import torch
from PIL import ImageColor

from ..pictures import to_bytes, to_signed
from .classes import REGIONS
from .model import FacadeModel

Colours = Mapping[str, str]
"""CSS colours for some of the `REGIONS`."""

PAINTED = ("wall", "trim", "windows")

PRESETS: dict[str, Colours] = {
    name: dict(zip(PAINTED, colours.split(), strict=True))
    for name, colours in {
        "Sand": "#dab886 #cfb896 #545458",
        "Brick": "#96503c #b09c88 #4c4a50",
        "Chalk": "#dedad0 #c4beb2 #585e66",
        "Ochre": "#dca850 #d8c8a4 #5c544c",
        "Rose": "#d49c8c #d8c8b8 #605a5c",
        "Sage": "#a0b090 #ccc8b4 #505858",
        "Blue": "#9cb0c0 #ccccc8 #505864",
        "Granite": "#8c8a86 #7c7a76 #40444c",
        "Clay": "#c47448 #d0b490 #504840",
        "Umber": "#786450 #6c5c4c #383634",
    }.items()
}


def nearest_looks(model: FacadeModel, colours: Colours, count: int) -> list[int]:
    """The looks whose buildings come nearest to these colours, so that their materials suit."""
    regions = [list(REGIONS).index(region) for region in colours]
    wanted = to_signed(torch.tensor([ImageColor.getrgb(colour) for colour in colours.values()]))
    errors = (model.pix2pix.colours[model.looks][:, regions] - wanted).square().sum(dim=2)
    weights = torch.tensor([3.0 if region == "wall" else 1.0 for region in colours])
    return (errors @ weights).argsort(stable=True)[:count].tolist()


def colours_of_look(model: FacadeModel, look: int) -> Colours:
    rows = dict(zip(REGIONS, to_bytes(model.pix2pix.colours[model.looks[look]]), strict=True))
    return {region: f"#{bytes(rows[region].tolist()).hex()}" for region in PAINTED}
