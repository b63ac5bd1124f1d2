"""What Python tells the workbenches when they open. It is all plain JSON."""

import string
from typing import Any

import numpy as np
from PIL import Image

from gan_core import DigitModel, FacadeModel, Style
from gan_core.dcgan.directions import NAMES, find_directions
from gan_core.dcgan.handwriting import MAX_CHARACTERS
from gan_core.facades.classes import INPUT_SIDE, LABEL_COLOURS, Part
from gan_core.facades.styles import PRESETS, Colours, colours_of_look, nearest_looks

from .sketches.examples import EXAMPLES
from .sketches.shapes import CANVASES, MAX_ASPECT, MAX_SHAPES
from .wire import MAX_UPLOAD, to_data_url

Settings = dict[str, Any]

# In the order of the palette. The label colours of the data set are five shades of blue and cyan.
PAD_PARTS = {
    Part.WALL: ("#e6d5b8", "A wall goes behind what is already drawn"),
    Part.WINDOW: ("#2a62c9", "Windows do best at about a tenth of the building's width"),
    Part.DOOR: ("#7a3b1d", "A door stands down at the street"),
    Part.BALCONY: ("#1f9e8c", "A balcony lies across the foot of a window"),
    Part.SHUTTER: ("#74b230", "A shutter hangs beside a window, or over it"),
    Part.SHOP: ("#d23b4e", "A shop front is on the ground floor"),
    Part.SILL: ("#f5b800", "A sill is the strip below a window"),
    Part.LINTEL: ("#f07b23", "A lintel is the strip above a window or a door"),
    Part.LEDGE: ("#5a5560", "A ledge runs under the roof, or between floors"),
    Part.PILLAR: ("#a48be0", "A pillar stands against the wall"),
    Part.ORNAMENT: ("#e667b8", "An ornament is carving or stucco"),
    Part.SKY: ("#c4e3f7", "Sky covers what is already drawn"),
}
VARIATIONS = 12  # looks that one style goes through
MORE_STYLES = 100
THUMBNAIL_SIDE = 128
FURTHER_SLIDERS = 6


def facade_settings(model: FacadeModel) -> Settings:
    presets = {name: style_from(model, colours) for name, colours in PRESETS.items()}
    looks = range(min(MORE_STYLES, len(model.looks)))
    return {
        "parts": {
            part.name.lower(): {
                "id": part.value,
                "colour": colour,
                "labelColour": f"#{LABEL_COLOURS[part].tobytes().hex()}",
                "hint": hint,
            }
            for part, (colour, hint) in PAD_PARTS.items()
        },
        "canvases": CANVASES,
        "examples": EXAMPLES,
        "presets": [
            {"name": name, "style": style, "thumbnail": _thumbnail(model, style)}
            for name, style in presets.items()
        ],
        "moreStyles": [style_from(model, colours_of_look(model, look)) for look in looks],
        "lookCount": len(model.looks),
        "scale": model.pix2pix.scale,
        "limits": {
            "shortSide": INPUT_SIDE,
            "aspect": MAX_ASPECT,
            "shapes": MAX_SHAPES,
            "fileBytes": MAX_UPLOAD,
        },
    }


def style_from(model: FacadeModel, colours: Colours) -> Settings:
    """A style as a sketch holds it."""
    return {"colours": colours, "looks": nearest_looks(model, colours, VARIATIONS), "seed": 0}


def picture_settings() -> Settings:
    return {"side": INPUT_SIDE, "fileBytes": MAX_UPLOAD}


def digit_settings(model: DigitModel) -> Settings:
    directions = find_directions(model)[: len(NAMES) + FURTHER_SLIDERS]
    return {
        "classNames": model.class_names,
        "writesNumbers": model.class_names == list(string.digits),
        "firstLatent": model.latents(1)[0].tolist(),
        "named": dict(zip(NAMES, directions.tolist(), strict=False)),
        "further": directions[len(NAMES) :].tolist(),
        "maxCharacters": MAX_CHARACTERS,
    }


def _thumbnail(model: FacadeModel, style: Settings) -> str:
    """Four windows, large enough to show at the size of a button."""
    classes = np.full((INPUT_SIDE, INPUT_SIDE), Part.WALL, np.uint8)
    classes[124:132] = Part.LEDGE
    for top in (18, 84, 150, 216):
        for left in (38, 92, 146, 200):
            classes[top - 9 : top - 3, left - 4 : left + 23] = Part.LINTEL
            classes[top : top + 30, left : left + 19] = Part.WINDOW
            classes[top + 30 : top + 34, left - 3 : left + 22] = Part.SILL
    photo = model.render(classes, style=Style(style["looks"][0], **style["colours"]))
    near, far = photo.width / 4, photo.width * 3 / 4
    small = photo.resize((THUMBNAIL_SIDE,) * 2, Image.Resampling.LANCZOS, (near, near, far, far))
    return to_data_url(small, "jpeg")
