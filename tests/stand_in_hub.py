"""As much of the Hugging Face Hub as its client needs to create, upload and download."""

import json
from base64 import b64decode
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "hf_stand_in_secret"
COMMIT = 40 * "c"


class StandInHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.created, self.files = [], {}
        self.refusals = {}
        """An HTTP status for each word in a request's path that is to fail."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        hub, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        refusal = next((code for word, code in hub.refusals.items() if word in self.path), None)
        if "validate-yaml" in self.path:
            self.answer({})
        elif refusal or self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.answer({"error": f"refused {self.headers['Authorization']}"}, refusal or 401)
        elif self.path == "/api/repos/create":
            hub.created.append(asked := json.loads(body))
            kind = "spaces/" if asked["type"] == "space" else ""
            self.answer({"url": f"{hub.url}/{kind}{asked['organization']}/{asked['name']}"})
        elif "/preupload/" in self.path:
            plain = {"uploadMode": "regular", "shouldIgnore": False}
            self.answer({"files": [file | plain for file in json.loads(body)["files"]]})
        else:
            for entry in map(json.loads, body.splitlines()):
                if entry["key"] == "file":
                    hub.files[entry["value"]["path"]] = b64decode(entry["value"]["content"])
            self.answer({"commitUrl": f"{hub.url}/a/b/commit/{COMMIT}", "commitOid": COMMIT})

    def do_GET(self):
        content = self.server.files.get(self.path.rpartition("/")[2])
        self.send(content or b"", 200 if content else 404)

    do_HEAD = do_GET

    def answer(self, value, status=200):
        self.send(json.dumps(value).encode(), status)

    def send(self, content, status):
        self.send_response(status)
        self.send_header("Content-Length", len(content))
        self.send_header("ETag", sha1(content).hexdigest())
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, *_):
        pass
