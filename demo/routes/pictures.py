"""What the picture workbench asks of Python."""

from fastapi import APIRouter, Request, Response

from gan_core import PictureModel

from ..settings import Settings, picture_settings
from ..studio import reader
from ..wire import MAX_UPLOAD, decoded, encoded, fitted
from .replies import PhotoFormat, painted


def picture_routes(model: PictureModel) -> APIRouter:
    routes = APIRouter(prefix="/pictures")

    @routes.get("/settings.json")
    async def settings() -> Settings:
        return picture_settings()

    @routes.post("/photo.{file_format}", max_body_size=MAX_UPLOAD)
    async def photo(request: Request, file_format: PhotoFormat, seed: int = 0) -> Response:
        file = await request.body()
        picture = await reader.do(lambda: fitted(decoded(file)))
        return await painted(lambda: model.render(picture, seed), file_format)

    @routes.post("/fit.png", max_body_size=MAX_UPLOAD)
    async def fit(request: Request) -> Response:
        file = await request.body()
        body = await reader.do(lambda: encoded(fitted(decoded(file)), "png"))
        return Response(body, media_type="image/png")

    return routes
