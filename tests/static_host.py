"""Serves a static Space as the Hub does, with the headers that its card asks for."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from huggingface_hub import metadata_load

space, port = Path(sys.argv[1]), int(sys.argv[2])
headers = metadata_load(space / "README.md")["custom_headers"]


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        for name, value in headers.items():
            self.send_header(name, value)
        super().end_headers()


with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=space)) as server:
    print(f"Serving on :{port}")
    server.serve_forever()
