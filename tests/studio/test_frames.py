"""The WebSockets that carry the frames of a drag."""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from demo.wire import MAX_BODY, encoded
from gan_core.facades.classes import Part

from ..browser import ask, frames_socket
from ..synthetic import BARE_WALL
from .visitor import picture_in, same_picture

CANVAS = {"width": 256, "height": 256}


def test_clients_at_once_each_get_their_own_photo(server, facades):
    def photo(seed):
        with frames_socket(server) as socket:
            return picture_in(ask(socket, CANVAS | {"seed": seed}, BARE_WALL))

    with ThreadPoolExecutor(32) as clients:
        photos = list(clients.map(photo, range(32)))
    for seed in range(32):
        expected = encoded(facades.render(np.full((256, 256), Part.WALL), seed), "jpeg")
        matches = [same_picture(photo, picture_in(expected)) for photo in photos]
        assert np.flatnonzero(matches).tolist() == [seed]


def test_a_bad_question_about_a_facade_gets_one_line_and_the_next_its_photo(server):
    with frames_socket(server) as socket:
        for fields, body, message in [
            (CANVAS, BARE_WALL[:-1], "do not add up"),
            (CANVAS, bytes([99, 128]) * 512, "from 1 to 12"),
            (CANVAS | {"width": 99999}, BARE_WALL, "width"),
            (CANVAS | {"look": 10**30}, BARE_WALL, "the look"),
            (CANVAS | {"wall": "red"}, BARE_WALL, "wall"),
            (CANVAS | {"box": [0, 0, 9]}, BARE_WALL, "box"),
            (CANVAS | {"box": [0, 0, 9, 9999]}, BARE_WALL, "the box's bottom"),
            (CANVAS | {"box": [8, 8, 8, 24]}, BARE_WALL, "the box's right"),
            (CANVAS | {"box": [0, 0, 9, "x"]}, BARE_WALL, "box"),
            ([], b"", "the message"),
        ]:
            answer = ask(socket, fields, body)
            assert message in answer and "\n" not in answer
        socket.send(b"\xff{")
        assert "Invalid JSON" in socket.recv(timeout=60)
        assert picture_in(ask(socket, CANVAS | {"box": [8, 8, 40, 24]}, BARE_WALL)).size == (32, 16)
    assert "Traceback" not in server.log


def test_a_bad_question_about_digits_gets_one_line_and_the_next_its_digit(server, digits):
    def cell(digit):
        return {"latent": [0] * digits.latent_size, "digit": digit}

    with frames_socket(server, "digits") as socket:
        for rows, message in [
            ([[cell(11)]], "from 0 to 9"),
            ([[cell(10**30)]], "from 0 to 9"),
            ([[cell(1)]] * 11, "at most 10"),
        ]:
            assert message in ask(socket, {"rows": rows})
        expected = digits.draw(np.zeros((1, digits.latent_size)), [7])[0]
        assert same_picture(picture_in(ask(socket, {"rows": [[cell(7)]]})), expected)
    assert "Traceback" not in server.log


@pytest.mark.parametrize("question", ["text", bytes(MAX_BODY + 1)], ids=["text", "oversized"])
def test_text_or_too_much_closes_the_socket(server, question):
    with frames_socket(server) as socket, pytest.raises(ConnectionClosed, match="524,288 at most"):
        socket.send(question)
        socket.recv(timeout=60)


def test_a_client_may_leave_before_its_answer(server):
    with frames_socket(server) as socket:
        socket.send(json.dumps(CANVAS).encode() + b"\n" + BARE_WALL)
    with frames_socket(server) as socket:
        assert picture_in(ask(socket, CANVAS, BARE_WALL)).size == (512, 512)
    assert "Traceback" not in server.log


def test_only_the_apps_own_page_may_open_a_socket_even_behind_a_proxy(server):
    for origin in ("https://studio.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), frames_socket(server, origin=origin):
            pass
    proxied = {"X-Forwarded-Host": "studio.example"}
    with frames_socket(
        server, origin="https://studio.example", additional_headers=proxied
    ) as socket:
        assert picture_in(ask(socket, CANVAS, BARE_WALL)).size == (512, 512)
