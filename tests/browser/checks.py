"""The accessibility check, and what to do where a tool is not installed."""

import os
import warnings
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"


def missing(why):
    """A loud skip on a developer's machine, and a failure in CI."""
    if os.environ.get("CI"):
        pytest.fail(why)
    warnings.warn(why, stacklevel=1)
    pytest.skip(why)


def check_access(device):
    """Fails on anything that axe holds serious, and on a page or a sheet wider than the screen."""
    if not AXE.exists():
        missing("THE ACCESSIBILITY CHECKS DID NOT RUN: they need `npm ci` in web/.")
    if not device.page.evaluate("'axe' in window"):
        # axe gets a timer of its own, because the page's may be stopped.
        source = AXE.read_text(encoding="utf-8")
        device.page.evaluate(f"(setTimeout => {{{source}\n}})((f) => queueMicrotask(f))")
    found = device.page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false,"
        " rules: {'target-size': {enabled: true}}}).then(result => result.violations)"
    )
    serious = [
        (each["id"], node["html"], node["failureSummary"])
        for each in found
        for node in each["nodes"]
        if each["impact"] in ("serious", "critical")
    ]
    assert not serious, serious
    assert device.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    fits = "parts => parts.every((part) => part.scrollWidth <= part.clientWidth)"
    assert device.find("dialog[open] > *").evaluate_all(fits)
