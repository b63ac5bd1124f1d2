"""The frames of a drag, over a WebSocket, which costs both ends less than a request for each.

A question is a line of JSON and then bytes. Its answer is a picture's file, or text on why not.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect, WebSocketException, status
from PIL import Image
from pydantic import BaseModel, ValidationError

from gan_core import InputError

from ..studio import painter
from ..wire import MAX_BODY, encoded
from .replies import first_fault


async def serve_frames[Ask: BaseModel](
    socket: WebSocket,
    kind: type[Ask],
    draw: Callable[[Ask, bytes], Image.Image],
    file_format: str,
    max_bytes: int = MAX_BODY,
) -> None:
    def answer(question: bytes) -> bytes | str:
        line, _, body = question.partition(b"\n")
        try:
            return encoded(draw(kind.model_validate_json(line), body), file_format)
        except ValidationError as error:
            return first_fault(error.errors())
        except InputError as error:
            return str(error)

    _require_own_page(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect):  # a tab was closed
        while True:
            question = await _received(socket, max_bytes)
            reply = await painter.do(partial(answer, question))
            await (socket.send_text(reply) if isinstance(reply, str) else socket.send_bytes(reply))


async def _received(socket: WebSocket, max_bytes: int) -> bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    message: bytes | None = event.get("bytes")
    if message is None or len(message) > max_bytes:
        await socket.close(status.WS_1008_POLICY_VIOLATION, f"send bytes, {max_bytes:,} at most")
        raise WebSocketDisconnect
    return message


def _require_own_page(socket: WebSocket) -> None:
    """A browser lets any site open a WebSocket and read from it, unless the server objects."""
    origin, headers = socket.headers.get("origin"), socket.headers
    hosts = [headers.get("host", ""), *headers.get("x-forwarded-host", "").split(",")]
    if origin and origin.partition("://")[2] not in filter(None, map(str.strip, hosts)):
        raise WebSocketException(status.WS_1008_POLICY_VIOLATION)
