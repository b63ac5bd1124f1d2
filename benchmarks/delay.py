"""A slow network, for requests and WebSockets alike."""

import asyncio
from contextlib import suppress


async def slow_way_to(port: int, round_trip_ms: int) -> asyncio.Server:
    """A server on a free port, which passes all on to this port and back, late."""

    async def carry(source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        def deliver(chunk: bytes) -> None:
            if not target.is_closing():
                target.write(chunk)

        later, seconds = asyncio.get_running_loop().call_later, round_trip_ms / 2000
        with suppress(ConnectionError):
            while chunk := await source.read(2**16):
                later(seconds, deliver, chunk)
        later(seconds, target.close)

    async def join(from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        from_app, to_app = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(from_page, to_app), carry(from_app, to_page))

    return await asyncio.start_server(join, "127.0.0.1", 0)
