"""The frames of a drag, over a WebSocket, which costs both ends less than a request for each.

A question is a line of JSON and then bytes. Its answer is a picture, or as text, why there is none.
"""

from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect, WebSocketException, status
from PIL import Image
from pydantic import BaseModel, ValidationError

from gan_core import InputError

from ..studio import painter
from ..wire import MAX_BODY, encoded
from .replies import first_fault


async def serve_frames[Ask: BaseModel](
    socket: WebSocket, kind: type[Ask], draw: Callable[[Ask, bytes], Image.Image], file_format: str
) -> None:
    async def answer(question: bytes) -> None:
        line, _, body = question.partition(b"\n")
        try:
            ask = kind.model_validate_json(line)
            await socket.send_bytes(await painter.do(lambda: encoded(draw(ask, body), file_format)))
        except ValidationError as error:
            await socket.send_text(first_fault(error.errors()))
        except InputError as error:
            await socket.send_text(str(error))

    _require_own_page(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect):  # a tab was closed
        while True:
            await answer(await _received(socket))


async def _received(socket: WebSocket) -> bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    message: bytes | None = event.get("bytes")
    if message is None or len(message) > MAX_BODY:
        await socket.close(status.WS_1008_POLICY_VIOLATION, f"send bytes, {MAX_BODY:,} at most")
        raise WebSocketDisconnect
    return message


def _require_own_page(socket: WebSocket) -> None:
    """A browser lets any site open a WebSocket and read from it, unless the server objects."""
    origin, headers = socket.headers.get("origin"), socket.headers
    hosts = [headers.get("host", ""), *headers.get("x-forwarded-host", "").split(",")]
    if origin and origin.partition("://")[2] not in filter(None, map(str.strip, hosts)):
        raise WebSocketException(status.WS_1008_POLICY_VIOLATION)
