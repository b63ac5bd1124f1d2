"""The named endpoints, and the routes behind the page."""

import json
import socket
from base64 import b64encode
from io import BytesIO

import httpx
import numpy as np
import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError
from PIL import Image

from gan_core import Style

from ..synthetic import BARE_WALL, ROOT
from .visitor import picture_at, same_picture

PHOTO = "facades/photo.png?width=256&height=256"


@pytest.fixture(scope="module")
def client(server):
    client = Client(server.url, verbose=False, analytics_enabled=False)
    yield client
    client.close()


def png(*size):
    file = BytesIO()
    Image.new("1", size, 1).save(file, "png")
    return file.getvalue()


def test_the_named_endpoints_give_what_python_gives(client, facades, digits, label_file):
    assert set(client.view_api(return_format="dict")["named_endpoints"]) == {"/render", "/sample"}
    labels = b64encode(label_file.read_bytes()).decode()
    photo = picture_at(client.predict(labels, seed=3, wall="tan", api_name="/render"))
    assert same_picture(photo, facades.render(label_file, 3, Style(wall="tan")))
    red, green, _ = np.mean(
        picture_at(client.predict(labels, preset="Brick", api_name="/render")), (0, 1)
    )
    assert red > green + 10
    sheet = picture_at(client.predict(n=4, seed=5, digit=7, api_name="/sample"))
    assert same_picture(sheet, np.hstack(digits.sample(4, 5, 7)))


def test_the_named_endpoints_refuse_plainly_and_read_no_path(client, server, label_file):
    labels = b64encode(label_file.read_bytes()).decode()
    for endpoint, arguments, message in [
        ("/render", {"labels": str(label_file)}, "base64"),
        ("/render", {"labels": "é"}, "base64"),
        ("/render", {"labels": {"path": str(label_file)}}, "base64"),
        ("/render", {"labels": labels, "wall": 5}, "must be text"),
        ("/render", {"labels": labels, "wall": "bricky"}, "not a colour"),
        ("/render", {"labels": labels, "preset": "Gothic"}, "the presets are"),
        ("/render", {"labels": labels, "seed": -1}, "the seed must be"),
        ("/render", {"labels": b64encode(png(900, 100)).decode()}, "4 times"),
        ("/sample", {"n": 10**9}, "n must be"),
        ("/sample", {"digit": 10}, "must be"),
    ]:
        with pytest.raises(AppError, match=message):
            client.predict(**arguments, api_name=endpoint)
    assert "Traceback" not in server.log


def test_malformed_requests_are_refused(server, digits):
    hand = {"latent": [0] * digits.latent_size}
    for route, body in [
        (PHOTO, b""),
        (PHOTO, BARE_WALL[:-1]),
        (PHOTO, BARE_WALL * 100),
        (PHOTO, bytes([99, 128]) * 512),
        (f"{PHOTO}&look=99999", BARE_WALL),
        (f"{PHOTO}&seed=-1", BARE_WALL),
        (f"{PHOTO}&wall=red", BARE_WALL),
        ("facades/photo.png?width=99999&height=99999", BARE_WALL),
        ("facades/photo.png?width=1024&height=1024&look=x", BARE_WALL * 16),
        ("facades/trace", png(300, 300)[:60]),
        ("facades/trace", png(10000, 10000)),
        ("facades/style", b"%!PS-Adobe-3.0"),
        ("digits/sheet.png", {"rows": [[hand | {"digit": 10}]]}),
        ("digits/number.png", b"{"),
        ("digits/number.png", {"latent": [float("nan")] * digits.latent_size, "text": "1"}),
        ("digits/number.png", hand | {"text": "1" * 17}),
        ("digits/morph.gif", hand | {"first": -1, "last": 3}),
    ]:
        content = body if isinstance(body, bytes) else json.dumps(body)
        kind = {"Content-Type": "application/json"} if route.startswith("digits") else {}
        answer = httpx.post(f"{server.url}/studio/{route}", content=content, headers=kind)
        assert (answer.status_code, "\n" in answer.text) == (422, False), route
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("route", "size"),
    [
        (f"studio/{PHOTO}", 2**20),
        ("studio/facades/trace", 2**25),
        ("gradio_api/call/render", 2**25),
    ],
)
def test_an_oversized_request_is_refused_before_its_body_is_sent(server, route, size):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        head = f"POST /{route} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {size}\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_no_request_names_a_file(server):
    assert httpx.get(f"{server.url}/studio/static/dom.js").status_code == 200
    for route in (
        "studio/static/%2e%2e/serve.py",
        "studio/static/..%2fserve.py",
        f"studio/static/{ROOT / 'README.md'}",
        "studio/samples/..%2fREADME.md",
        f"gradio_api/file={ROOT / 'README.md'}",
        f"gradio_api/file={server.folder / 'log'}",
    ):
        assert httpx.get(f"{server.url}/{route}").status_code in (403, 404), route


def test_it_listens_on_loopback_and_sends_no_analytics(server):
    assert f"Running on local URL:  {server.url}" in server.log
    assert httpx.get(f"{server.url}/config").json()["analytics_enabled"] is False
