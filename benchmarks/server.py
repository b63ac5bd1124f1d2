"""The server under 32 clients at once: `python -m benchmarks.server [FRAMES]`."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

from gan_core.facades.classes import Part
from tests.browser import Server, ask, frames_socket, gradio_app

from .timing import paper_unet, report

CLIENTS, ROUNDS = 32, 10


def photos(server: Server, client: int, count: int) -> list[str | bytes]:
    """Each client has a seed of its own, and a band of window of its own height."""
    rows = [Part.WINDOW if 64 <= row < 68 + 4 * client else Part.WALL for row in range(256)]
    runs = b"".join(bytes([part, 128]) * 2 for part in rows)
    fields = {"width": 256, "height": 256, "seed": client}
    with frames_socket(server) as socket:
        return [ask(socket, fields, runs) for _ in range(count)]


def footprint(server: Server) -> str:
    kilobytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)]))
    on_disk = sum(path.stat().st_size for path in server.folder.rglob("*") if path.is_file())
    return f"{kilobytes / 1024:7.1f} MB of memory, {on_disk} bytes of files"


def main(frames: str = "10000") -> None:
    peer, each = paper_unet(), -(-int(frames) // (CLIENTS * ROUNDS))
    report("peer: paper U-Net, 256 px", peer, peer)
    with TemporaryDirectory() as folder, gradio_app(folder) as server:
        alone = [photos(server, client, 1)[0] for client in range(CLIENTS)]
        assert len(set(alone)) == CLIENTS, "the clients' photos must differ, and not be errors"

        def wrong_answers(client: int) -> int:
            return sum(photo != alone[client] for photo in photos(server, client, each))

        print(f"{0:6} frames {footprint(server)}")
        wrong, started = 0, time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as clients:
            for done in range(1, ROUNDS + 1):
                wrong += sum(clients.map(wrong_answers, range(CLIENTS)))
                print(f"{done * each * CLIENTS:6} frames {footprint(server)}", flush=True)
        taken = 1000 * (time.perf_counter() - started) / (ROUNDS * each * CLIENTS)
    report("one photo over a WebSocket", taken, peer)
    print(f"errors, or photos that are not the client's own: {wrong}")


if __name__ == "__main__":
    main(*sys.argv[1:])
