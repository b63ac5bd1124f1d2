"""Weights and runs of a user's own, and the tab on training."""

import json
import shutil
from base64 import b64encode
from io import BytesIO

import numpy as np
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from gradio_client import Client
from PIL import Image
from playwright.sync_api import expect

import gan_core
from demo import serve
from demo.routes import studio_routes
from demo.studio import Studio
from demo.wire import encoded
from gan_core.commands import train
from gan_core.dcgan.networks import Generator
from gan_core.weights import Weights, grouped

from ..browser import ask, frames_socket, gradio_app
from ..synthetic import tiny, write_edges
from .line import frames_answered_by
from .visitor import picture_at, picture_in, same_picture


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    edges, out = write_edges(tmp_path_factory.mktemp("edges")), tmp_path_factory.mktemp("run")
    train.main(tiny("pix2pix", "--data", edges, "--input", "left", "--out", out, "--steps", 2))
    return out


@pytest.fixture(scope="module")
def own_server(run, tmp_path_factory):
    with gradio_app(tmp_path_factory.mktemp("own"), "--checkpoint", run, "--run", run) as server:
        yield server


def test_the_shipped_runs_are_shown(user):
    user.press("How it learned", "tab")
    expect(user.page.get_by_text("The discriminator judges")).to_be_visible()
    expect(user.page.locator(".run .vega-embed")).to_have_count(4)
    for index in range(2):
        animation = user.page.locator(".samples img").nth(index)
        user.until(lambda animation=animation: animation.evaluate("image => image.naturalWidth"))


def test_a_run_is_followed_while_its_tab_shows(visit, own_server, run):
    user = visit(own_server)
    user.press("How it learned", "tab")
    expect(user.page.get_by_text("2 steps in")).to_be_visible()
    newest = max(run.glob("samples/showcase-*.png"))
    Image.new("RGB", (77, 40)).save("later.png")
    shutil.move("later.png", newest.with_stem("showcase-00001234"))
    with (run / "stats.jsonl").open("a") as statistics:
        print(json.dumps({"step": 1234, "seconds": 90, "loss_d": float("nan")}), file=statistics)
    expect(user.page.get_by_text("1,234 steps in 1.5 minutes so far")).to_be_visible()
    expect(user.page.locator(".samples img").first).to_have_js_property("naturalWidth", 77)

    user.press("Digits", "tab")

    def is_quiet():
        user.requests.clear()
        user.page.wait_for_timeout(2500)
        return not user.requests

    user.until(is_quiet)


def test_picture_weights_get_a_colour_brush_and_uploads(visit, own_server, run, tmp_path):
    user, model = visit(own_server), gan_core.load(run)

    def drawing():
        return Image.fromarray(user.sees("pad").astype(np.uint8))

    user.page.get_by_label("Colour").fill("#ff8000")
    user.control("Size", "slider").fill("20")
    user.drag((50, 50), (200, 200), release=False)
    user.until(lambda: drawing().getpixel((200, 200)) == (255, 128, 0))
    assert len(drawing().getcolors()) == 2
    user.until_photo_is(model.render(drawing()))
    user.page.mouse.up()

    Image.new("RGB", (600, 400), "navy").save(tmp_path / "wide.png")
    user.upload("Open…", tmp_path / "wide.png")
    user.until(lambda: drawing().getcolors() == [(384 * 256, (0, 0, 128))])
    with Image.open(user.download("Download photo")) as photo:
        assert same_picture(photo, model.render(drawing()))
    user.press("Undo")
    painted = drawing()
    assert painted.getpixel((200, 200)) == (255, 128, 0)
    user.reload()
    assert drawing() == painted

    painted.save(file := BytesIO(), "png")
    client = Client(own_server.url, verbose=False, analytics_enabled=False)
    photo = picture_at(client.predict(b64encode(file.getvalue()).decode(), api_name="/render"))
    client.close()
    assert same_picture(photo, model.render(painted))


def test_a_drawing_may_be_as_large_as_the_page_makes_it_and_no_larger(own_server):
    noise = np.random.default_rng(0).integers(256, size=(256, 1024, 4), dtype=np.uint8)
    with frames_socket(own_server, "pictures") as socket:
        assert "more than 262,144 pixels" in ask(
            socket, {}, encoded(Image.new("1", (600, 600)), "png")
        )
        assert "not a picture" in ask(socket, {}, b"text")
        width, height = picture_in(ask(socket, {}, encoded(Image.fromarray(noise), "png"))).size
        assert width == 4 * height


@pytest.mark.parametrize("classes", [0, 3, 23])
def test_digit_weights_may_have_any_number_of_classes(user, facades, tmp_path, classes):
    shape = {"latent_size": 8, "classes": classes, "width": 4}
    settings = {"generator": shape, "class_names": [f"<b>{n}" for n in range(classes)]}
    tensors = grouped(generator=Generator(**shape).state_dict())
    Weights("dcgan", settings, tensors).save(tmp_path / "own.safetensors")
    model = gan_core.load(tmp_path / "own.safetensors")
    # The routes run in this process, which saves starting a server for each case.
    routes = TestClient(FastAPI(routes=studio_routes(Studio(facades, model))))

    def answer(route, asked):
        reply = routes.request(
            asked.method, asked.url, content=asked.post_data, headers=asked.headers
        )
        route.fulfill(status=reply.status_code, body=reply.content)

    def answer_frame(page, question):
        with routes.websocket_connect(page.request.path) as socket:
            socket.send_bytes(question)
            page.send(socket.receive_bytes())

    user.page.route("**/studio/digits/*", answer)
    with frames_answered_by(answer_frame, user):
        user.reload()
        user.press("Digits", "tab")
        user.until(lambda: user.sees("digit-grid").shape[1] == 28 * (min(classes, 10) or 10))
        if classes > 10:
            user.page.get_by_label("Classes shown").select_option("From <b>20")
        if classes:
            user.pick(f"<b>{classes - 1}")
        expected = model.draw(model.latents(1), [max(classes - 1, 0)])[0]
        user.until(lambda: same_picture(user.sees("digit")[..., 0], expected))
    expect(user.page.get_by_label("Write a number")).to_be_hidden()
    expect(user.page.get_by_test_id("morph")).to_be_visible(visible=classes > 1)
    user.page.unroute_all(behavior="wait")


@pytest.mark.parametrize("option", ["--run", "--checkpoint"])
def test_a_missing_path_is_one_line(option):
    with pytest.raises(SystemExit, match="^error: missing: no such"):
        serve.main([option, "missing"])
