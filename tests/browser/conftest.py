from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from harness.browser import chromium
from harness.browser.night import Night
from harness.served import Served
from tests.browser.checks import missing

THRIFTY = [
    # Optimising a page's scripts, or the site's runtime, takes longer than the tests use them.
    "--js-flags=--liftoff-only --no-turbofan --no-maglev --single-threaded-gc",
    # Nobody listens, so sound need not be mixed a hundred times a second.
    "--audio-buffer-size=8192",
    # Messages between processes cost more than the work that they ask for.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]


@pytest.fixture(scope="session")
def _missing():
    """Remembers a failed install, so that it is tried once."""
    return []


# Not for the whole session: Playwright keeps an event loop running, which async tests cannot share.
@pytest.fixture(scope="package")
def browser(_missing):
    with sync_playwright() as playwright:
        try:
            launched = None if _missing else chromium.launch(playwright, *THRIFTY)
        except chromium.NoChromium as error:
            _missing.append(f"THE BROWSER TESTS DID NOT RUN: {error}.")
        if _missing:
            missing(_missing[0])
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def _server_at(tmp_path_factory):
    """One server for each pace: its start and its first review cost more than most tests."""
    with ExitStack() as running:
        yield cache(
            lambda pace: running.enter_context(
                Served(tmp_path_factory.mktemp("tables"), pace, "--no-rate-limits")
            )
        )


@pytest.fixture(scope="module")
def server(request, _server_at):
    """At the module's PACE, or with no pauses."""
    return _server_at(getattr(request.module, "PACE", 0))


@pytest.fixture
def root(server):
    """The app's address. Override it to test through a proxy."""
    return f"http://{chromium.HOST}:{server.port}/"


@pytest.fixture
def night(browser, root):
    """Makes devices and extras. A script error or a request to another origin fails the test."""
    made = Night(browser, root, device_scale_factor=0.1)  # No test looks at pixels.
    yield made
    assert not made.clear()
