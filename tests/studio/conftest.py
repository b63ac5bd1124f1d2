import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from ..browser import find_chromium, gradio_app
from .visitor import DESKTOP, PATIENCE, Visitor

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


@pytest.fixture
def visit(browser):
    """Opens a server's page. A console error or a request to another host fails the test."""
    visitors = []
    with ExitStack() as contexts:

        def opened(server, device=DESKTOP):
            context = contexts.enter_context(browser.new_context(**device))
            visitors.append(Visitor(context.new_page(), server.url))
            return visitors[-1]

        yield opened
        assert [problem for visitor in visitors for problem in visitor.problems()] == []


@pytest.fixture
def user(visit, server):
    return visit(server)
