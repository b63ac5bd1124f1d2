"""The routes behind the live loop. Gradio's events take too long for a frame, and leave files."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from mimetypes import add_type
from pathlib import Path
from typing import Annotated, Literal

from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.staticfiles import StaticFiles
from PIL import Image
from starlette.requests import ClientDisconnect
from starlette.routing import Mount

from gan_core import InputError

from .frames import MAX_SIDE, Frames, encoded

MAX_BODY = 2 * MAX_SIDE**2
Sliders = Annotated[list[float], Query()]


def studio_routes(frames: Frames) -> list[Mount]:
    api = FastAPI(openapi_url=None)
    # One frame at a time: each already uses every core, and one thread keeps its caches warm.
    painter = ThreadPoolExecutor(max_workers=1)

    async def respond(draw: Callable[[], Image.Image], file_format: str) -> Response:
        try:
            body = await asyncio.wrap_future(painter.submit(lambda: encoded(draw(), file_format)))
        except InputError as error:
            raise HTTPException(422, str(error)) from error
        return Response(
            body, media_type=f"image/{file_format}", headers={"Cache-Control": "no-store"}
        )

    @api.post("/facade.{file_format}")
    async def facade(
        request: Request, file_format: Literal["jpeg", "png"], width: int, height: int, seed: int
    ) -> Response:
        packed = await _limited_body(request)
        return await respond(lambda: frames.facade(packed, width, height, seed), file_format)

    @api.get("/digit.png")
    async def digit(digit: int, seed: int, slider: Sliders) -> Response:
        return await respond(lambda: frames.digit(digit, seed, slider), "png")

    @api.get("/digit-grid.png")
    async def digit_grid(seed: int, slider: Sliders) -> Response:
        return await respond(lambda: frames.digit_grid(seed, slider), "png")

    add_type("text/javascript", ".js")  # Windows may say text/plain, which browsers will not import
    api.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    return [Mount("/studio", api)]


async def _limited_body(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY:
                raise HTTPException(413, f"a request may hold at most {MAX_BODY:,} bytes")
    except ClientDisconnect as error:  # a tab was closed in the middle of a drag
        raise HTTPException(400, "the request was cut off") from error
    return bytes(body)
