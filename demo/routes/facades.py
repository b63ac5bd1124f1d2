"""What the facade workbench asks of Python."""

from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Query, Request, Response, WebSocket
from PIL import Image
from pydantic import BaseModel, Field

from gan_core import FacadeModel, Style, read_labels
from gan_core.facades.classes import INPUT_SIDE
from gan_core.facades.photo_colours import colours_of_photo
from gan_core.pix2pix.cutouts import Box

from ..settings import Settings, facade_settings, style_from
from ..sketches.shapes import MAX_SIDE, Sketch
from ..sketches.surprise import surprise
from ..sketches.tracing import trace
from ..studio import reader
from ..wire import MAX_UPLOAD, decoded, unpacked_classes
from .frames import serve_frames
from .rehearsal import Rehearsal
from .replies import painted

Side = Annotated[int, Field(ge=INPUT_SIDE, le=MAX_SIDE)]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]


class Canvas(BaseModel):
    width: Side
    height: Side
    seed: int = 0


class StyledCanvas(Canvas):
    look: int | None = None
    wall: Colour | None = None
    trim: Colour | None = None
    windows: Colour | None = None


class Frame(StyledCanvas):
    box: Box | None = None


def facade_routes(model: FacadeModel) -> APIRouter:
    routes = APIRouter(prefix="/facades")
    known_settings = facade_settings(model)
    rehearsal = Rehearsal(model)

    @routes.get("/settings.json")
    async def settings(afterwards: BackgroundTasks) -> Settings:
        afterwards.add_task(rehearsal.go_on)  # a page is opening
        return known_settings

    def draw(ask: StyledCanvas, runs: bytes, box: Box | None = None) -> Image.Image:
        style = Style(ask.look, wall=ask.wall, trim=ask.trim, windows=ask.windows)
        return model.render(unpacked_classes(runs, ask.width, ask.height), ask.seed, style, box=box)

    @routes.websocket("/frames")
    async def frames(socket: WebSocket) -> None:
        await serve_frames(socket, Frame, lambda ask, runs: draw(ask, runs, ask.box), "jpeg")

    @routes.post("/photo.png")
    async def photo(request: Request, ask: Annotated[StyledCanvas, Query()]) -> Response:
        runs = await request.body()
        return await painted(lambda: draw(ask, runs))

    @routes.get("/surprise")
    async def new_building(ask: Annotated[Canvas, Query()]) -> Sketch:
        return surprise(ask.width, ask.height, ask.seed)

    @routes.post("/trace", max_body_size=MAX_UPLOAD)
    async def sketch_of_labels(request: Request) -> Sketch:
        file = await request.body()
        return await reader.do(lambda: trace(read_labels(decoded(file))))

    @routes.post("/style", max_body_size=MAX_UPLOAD)
    async def style_of_photo(request: Request) -> Settings:
        file = await request.body()
        return await reader.do(lambda: style_from(model, colours_of_photo(decoded(file))))

    return routes
