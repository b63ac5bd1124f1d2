"""What the routes answer with: a picture, or a sentence on why not."""

from collections.abc import Callable
from typing import Literal

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from PIL import Image

from ..studio import painter
from ..wire import encoded

PhotoFormat = Literal["jpeg", "png"]  # quick for a frame, exact for a download


async def painted(draw: Callable[[], Image.Image], file_format: str) -> Response:
    body = await painter.do(lambda: encoded(draw(), file_format))
    return Response(body, media_type=f"image/{file_format}")


async def refuse(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 422)


async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return PlainTextResponse(f"{'.'.join(map(str, first['loc']))}: {first['msg']}", 422)
