import os

import pytest
from playwright.sync_api import expect, sync_playwright

from ..browser import find_chromium, gradio_app
from .visitor import PATIENCE, Visitor

DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True},
}

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with gradio_app(tmp_path_factory.mktemp("app")) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up("no Chrome or Chromium found; install one, or set CHROMIUM to its path")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def devices(browser):
    """They last, so that Gradio's scripts are fetched and compiled only once."""
    return {name: browser.new_context(**options) for name, options in DEVICES.items()}


@pytest.fixture
def visit(devices):
    """Opens a server's page. A console error or a request to another host fails the test."""
    visitors = []

    def opened(server, device="desktop"):
        page = devices[device].new_page()
        forget = {"origin": server.url, "storageTypes": "local_storage"}
        page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", forget)
        visitors.append(Visitor(page, server.url))
        return visitors[-1]

    yield opened
    for visitor in visitors:
        visitor.page.close()
    assert [problem for visitor in visitors for problem in visitor.problems()] == []


@pytest.fixture
def user(visit, server):
    return visit(server)
