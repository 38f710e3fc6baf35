import functools
import http.server
import os
import shutil
import threading
from pathlib import Path

import pytest

from page.visitor import PAGE, Visitor

FIREFOX = Path(__file__).parents[2] / ".tools" / "firefox" / "bin" / "firefox"


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright  # only `make test-page` installs it

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session", params=["chromium", "firefox"])
def browser(playwright, request):
    if request.param == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
    path = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert path, "Chromium was not found: install it, or set CHROMIUM to its path or to Chrome's"
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens the page in a new browser profile. No visit may raise an error or make a request."""
    visitors = []

    def open_page(size=(360, 640), by="finger", device=None, **how):
        screen = {"viewport": {"width": size[0], "height": size[1]}, "has_touch": by == "finger"}
        visitors.append(Visitor(browser.new_context(**screen, **device or {}), by, **how))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [trouble for visitor in visitors for trouble in visitor.troubles] == []


@pytest.fixture(params=["finger", "keys"])
def visitor(visit, request):
    """At the central game: by finger on a phone, and by keyboard at a desk."""
    return visit((360, 640) if request.param == "finger" else (1280, 720), request.param)


@pytest.fixture
def served():
    """A web server with the page at its `url`, which notes what it is `asked` for."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, *details):
            server.asked.append(self.path)

    handler = functools.partial(Handler, directory=PAGE.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}/{PAGE.name}", []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
