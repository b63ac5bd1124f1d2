"""What the routes answer with: a picture, or a sentence on why not."""

from collections.abc import Callable, Sequence
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from PIL import Image

from ..studio import painter
from ..wire import encoded


async def painted(draw: Callable[[], Image.Image]) -> Response:
    body = await painter.do(lambda: encoded(draw(), "png"))
    return Response(body, media_type="image/png")


async def refuse(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 422)


async def refuse_malformed(_: Request, error: RequestValidationError) -> Response:
    return PlainTextResponse(first_fault(error.errors()), 422)


def first_fault(faults: Sequence[Any]) -> str:
    """One line on the first thing that pydantic found wrong."""
    place = ".".join(map(str, faults[0]["loc"])) or "the message"
    return f"{place}: {faults[0]['msg']}"
