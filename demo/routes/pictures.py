"""What the picture workbench asks of Python."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket
from PIL import Image
from pydantic import BaseModel

from gan_core import PictureModel
from gan_core.pix2pix.generators import INPUT_SIDE

from ..settings import Settings, picture_settings
from ..sketches.shapes import MAX_SIDE
from ..studio import reader
from ..wire import MAX_UPLOAD, decoded, encoded, fitted
from .frames import serve_frames
from .replies import painted

# The painter decodes drawings, so they may be no larger than the page makes them.
MAX_DRAWING_PIXELS = INPUT_SIDE * MAX_SIDE
MAX_DRAWING_BYTES = 2**21


class Seeded(BaseModel):
    seed: int = 0


def picture_routes(model: PictureModel) -> APIRouter:
    routes = APIRouter(prefix="/pictures")

    @routes.get("/settings.json")
    async def settings() -> Settings:
        return picture_settings()

    def draw(ask: Seeded, file: bytes) -> Image.Image:
        return model.render(fitted(decoded(file, MAX_DRAWING_PIXELS)), ask.seed)

    @routes.websocket("/frames")
    async def frames(socket: WebSocket) -> None:
        await serve_frames(socket, Seeded, draw, "jpeg", MAX_DRAWING_BYTES)

    @routes.post("/photo.png", max_body_size=MAX_DRAWING_BYTES)
    async def photo(request: Request, ask: Annotated[Seeded, Query()]) -> Response:
        file = await request.body()
        return await painted(lambda: draw(ask, file))

    @routes.post("/fit.png", max_body_size=MAX_UPLOAD)
    async def fit(request: Request) -> Response:
        file = await request.body()
        body = await reader.do(lambda: encoded(fitted(decoded(file)), "png"))
        return Response(body, media_type="image/png")

    return routes
