"""What the digit workbench asks of Python."""

from typing import Annotated

from fastapi import APIRouter, Response, WebSocket
from PIL import Image
from pydantic import BaseModel, Field

from gan_core import DigitModel
from gan_core.dcgan.handwriting import morph, write_number

from ..settings import Settings, digit_settings
from ..studio import painter
from ..wire import sheet, there_and_back
from .frames import serve_frames
from .replies import painted

MORPH_FRAMES, MORPH_SIDE = 24, 168
ONE_TO_TEN = Field(min_length=1, max_length=10)


def digit_routes(model: DigitModel) -> APIRouter:
    routes = APIRouter(prefix="/digits")
    known_settings = digit_settings(model)

    class Hand(BaseModel):
        latent: list[Annotated[float, Field(ge=-100, le=100, allow_inf_nan=False)]] = Field(
            min_length=model.latent_size, max_length=model.latent_size
        )

    class Cell(Hand):
        digit: int

    class Sheet(BaseModel):
        rows: Annotated[list[Annotated[list[Cell], ONE_TO_TEN]], ONE_TO_TEN]

    class Number(Hand):
        text: str

    class Morph(Hand):
        first: int
        last: int

    @routes.get("/settings.json")
    async def settings() -> Settings:
        return known_settings

    def table(ask: Sheet) -> Image.Image:
        cells = [cell for row in ask.rows for cell in row]
        latents, digits = [cell.latent for cell in cells], [cell.digit for cell in cells]
        return sheet(model.draw(latents, digits), len(ask.rows[0]))

    @routes.websocket("/frames")
    async def frames(socket: WebSocket) -> None:
        await serve_frames(socket, Sheet, lambda ask, _: table(ask), "png")

    @routes.post("/sheet.png")
    async def many_rows(ask: Sheet) -> Response:
        return await painted(lambda: table(ask))

    @routes.post("/number.png")
    async def number(ask: Number) -> Response:
        return await painted(lambda: Image.fromarray(write_number(model, ask.latent, ask.text)))

    @routes.post("/morph.gif")
    async def animation(ask: Morph) -> Response:
        def animate() -> bytes:
            frames = morph(model, ask.latent, ask.first, ask.last, MORPH_FRAMES)
            return there_and_back(frames, MORPH_SIDE)

        return Response(await painter.do(animate), media_type="image/gif")

    return routes
