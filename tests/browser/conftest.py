"""Fixtures for the tests of the built page in Chromium. `.ci/web` runs them."""

import functools
import shutil
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import DESKTOP, WEB
from hosting import Host
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def site():
    """Serves the folder above `dist`, so that the page is tested at a sub-path."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=WEB))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/dist/"
    server.shutdown()


@pytest.fixture
def host() -> Iterator[Host]:
    """Gives a server whose files the test chooses. A module that uses it makes `site` its address."""
    host = Host()
    yield host
    host.stop()


@pytest.fixture
def visit(site):
    """Gives a function that opens the page. The test fails if any page throws an error by accident."""
    with sync_playwright() as playwright:
        # This is desktop Chrome's policy. Under `user-gesture-required`, Web Audio would need no gesture.
        policy = "--autoplay-policy=document-user-activation-required"
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", policy]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        errors = []

        def open_page(query="", before="", beside=None, blocked=None, **device):
            # A route cannot block a file that the service worker serves.
            workers = "block" if blocked else "allow"
            context = beside.context if beside else browser.new_context(service_workers=workers, **(device or DESKTOP))
            page = context.new_page()
            page.set_default_timeout(90_000)
            page.on("pageerror", lambda error: "on purpose" in error.message or errors.append(error))
            page.add_init_script(before)
            if blocked:
                page.route(f"**/{blocked}", lambda route: route.abort())
            page.goto(site + query)
            return page

        yield open_page
        browser.close()
        assert not errors
