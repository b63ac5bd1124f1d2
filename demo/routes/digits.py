"""What the digit workbench asks of Python."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Response
from PIL import Image
from pydantic import BaseModel, Field

from gan_core import DigitModel
from gan_core.dcgan.handwriting import morph, write_number

from ..settings import Settings, digit_settings
from ..studio import painter
from ..wire import sheet, there_and_back
from .replies import painted

MORPH_FRAMES, MORPH_SIDE = 24, 168


def digit_routes(model: DigitModel) -> APIRouter:
    routes = APIRouter(prefix="/digits")
    known_settings = cache(lambda: digit_settings(model))

    class Hand(BaseModel):
        latent: list[Annotated[float, Field(ge=-100, le=100)]] = Field(
            min_length=model.latent_size, max_length=model.latent_size
        )

    class Cell(Hand):
        digit: int

    class Sheet(BaseModel):
        cells: list[Cell] = Field(min_length=1, max_length=100)

    class Number(Hand):
        text: str

    class Morph(Hand):
        first: int
        last: int

    @routes.get("/settings.json")
    async def settings() -> Settings:
        return await painter.do(known_settings)

    @routes.post("/sheet.png")
    async def digits(ask: Sheet) -> Response:
        latents, digits = [cell.latent for cell in ask.cells], [cell.digit for cell in ask.cells]
        return await painted(lambda: sheet(model.draw(latents, digits)), "png")

    @routes.post("/number.png")
    async def number(ask: Number) -> Response:
        return await painted(
            lambda: Image.fromarray(write_number(model, ask.latent, ask.text)), "png"
        )

    @routes.post("/morph.gif")
    async def animation(ask: Morph) -> Response:
        def animate() -> bytes:
            frames = morph(model, ask.latent, ask.first, ask.last, MORPH_FRAMES)
            return there_and_back(frames, MORPH_SIDE)

        return Response(await painter.do(animate), media_type="image/gif")

    return routes
