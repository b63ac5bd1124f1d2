"""Laying pictures out for people to compare."""

import torch
from PIL import Image, ImageDraw
from torchvision.utils import make_grid

from .pictures import to_picture


def grid(pictures: torch.Tensor, columns: int) -> Image.Image:
    """(n, 1 or 3, h, w) in [-1, 1], laid out in rows."""
    return to_picture(make_grid(pictures.float(), nrow=columns, pad_value=-1))


def titled_rows(rows: dict[str, torch.Tensor]) -> Image.Image:
    """Each row is (n, 3, h, w), and has its title in its corner."""
    pictures = torch.cat([row.float() for row in rows.values()])
    sheet = grid(pictures, columns=len(pictures) // len(rows))
    pen = ImageDraw.Draw(sheet)
    for number, title in enumerate(rows):
        corner = 8, 4 + number * sheet.height // len(rows)
        pen.text(corner, title, "white", font_size=18, stroke_width=2, stroke_fill="black")
    return sheet
