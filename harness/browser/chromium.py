"""Finds and starts the browser that the tests and the screenshots use."""

import shutil
import subprocess
import sys
from pathlib import Path

# Not a secure context, unlike 127.0.0.1, and so like a table on a home network.
HOST = "dudo.test"
OTHER_HOST = "moved.test"  # the same computer, on another evening
# The first has no windows of its own, and takes a quarter less CPU time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# Each context would load the browser's own toolbar pages, which costs as much as the game does.
# The flag replaces Playwright's list, so the later lines repeat what matters of that.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,Translate,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay,"
    "AudioServiceOutOfProcess,RenderDocument"
)
FLAGS = [
    f"--disable-features={UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1",
]


class NoChromium(Exception):
    pass


def launch(playwright, *flags):
    """The Chromium on PATH, or else Playwright's own, which is installed if need be."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None and not Path(playwright.chromium.executable_path).exists():
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=150)
        except subprocess.SubprocessError as error:
            raise NoChromium(
                "no Chromium is on PATH, and Playwright could not install one"
            ) from error
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])
