"""Standing between a page and its server. Playwright cannot route a worker's WebSocket."""

from contextlib import contextmanager, suppress
from threading import Thread
from types import SimpleNamespace

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from ..browser import first_in_workers, frames_socket

DIVERSION = """
self.WebSocket = class extends WebSocket {
  constructor(url) {
    super(Object.assign(new URL(url), { port: %d }));
  }
};
"""


@contextmanager
def frames_answered_by(answer, user):
    """From the next reload on, `answer(socket, question)` gets what the page asks."""

    def listen(socket):
        with suppress(ConnectionClosed):
            for question in socket:
                answer(socket, question)

    with serve(listen, "127.0.0.1", 0) as listener:
        Thread(target=listener.serve_forever, daemon=True).start()
        port = listener.socket.getsockname()[1]
        user.own += (f"ws://127.0.0.1:{port}/",)
        user.page.add_init_script(first_in_workers(DIVERSION % port))
        yield


class Line:
    """Passes questions on to the server, but holds back those that `holds` picks."""

    def __init__(self, server):
        self.server, self.asked, self.held = server, [], []
        self.hold_none()

    def __call__(self, page, question):
        def let_go():
            with frames_socket(self.server, page.request.path.split("/")[-2]) as socket:
                socket.send(question)
                page.send(socket.recv())

        self.asked.append(question)
        if self.holds(question):
            self.held.append(SimpleNamespace(page=page, let_go=let_go))
        else:
            let_go()

    def hold_all(self):
        self.holds = lambda _: True

    def hold_none(self):
        self.holds = lambda _: False
