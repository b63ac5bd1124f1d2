"""What the routes answer with: a picture, or a sentence on why not."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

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
    return PlainTextResponse(first_fault(error.errors()), 422)


def first_fault(faults: Sequence[Any]) -> str:
    """One line on the first thing that pydantic found wrong."""
    place = ".".join(map(str, faults[0]["loc"])) or "the message"
    return f"{place}: {faults[0]['msg']}"
