"""Photographs the browser client on a real server.

Without arguments it makes the manual's pictures. With --sweep FOLDER it takes every screen at
five sizes, and puts each screen's five side by side in one more picture.
"""

import argparse
import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from harness.browser import chromium, more_tours, tours  # noqa: E402
from harness.browser.device import Device  # noqa: E402
from harness.browser.night import Night  # noqa: E402
from harness.served import Served  # noqa: E402

SIZES = [(360, 640), (390, 844), (844, 390), (1280, 720), (1920, 1080)]
MODULES = ROOT / "web" / "node_modules"
# To 256 colours, which makes a picture of wood grain a third of the size.
SHRINK = """data => {
  const image = UPNG.decode(Uint8Array.from(atob(data), (c) => c.charCodeAt(0)).buffer);
  const bytes = new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


def photograph(device: Device, width: int, height: int) -> bytes:
    device.page.set_viewport_size({"width": width, "height": height})
    device.page.wait_for_timeout(120)
    whole = device.find(".report").count() > 0
    return device.page.screenshot(full_page=whole)


def sweep(night: Night, folder: Path, only: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sheet = night.browser.new_page(viewport={"width": 1990, "height": 1020})
    for tour in tours.TOURS + more_tours.TOURS:
        if only not in tour.__name__:
            continue
        for name, device in tour(night):
            tags = []
            for width, height in SIZES:
                picture = photograph(device, width, height)
                (folder / f"{name}-{width}x{height}.png").write_bytes(picture)
                data = base64.b64encode(picture).decode()
                shown = {844: 590, 1280: 1030, 1920: 600}.get(width, width)
                tags.append(f'<img width={shown} src="data:image/png;base64,{data}">')
            sheet.set_content(
                '<body style="margin:0;display:flex;gap:8px;align-items:start;background:#888">'
                f"{tags[0]}{tags[1]}<div>{tags[3]}<br>{tags[2]} {tags[4]}</div>"
            )
            sheet.screenshot(path=folder / f"{name}.png")
            print(folder / f"{name}.png")
        night.clear()


def manual(night: Night) -> None:
    folder = ROOT / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    page = night.browser.new_page()
    page.add_script_tag(path=MODULES / "pako" / "dist" / "pako.min.js")
    page.add_script_tag(path=MODULES / "upng-js" / "UPNG.js")
    home = night.device().visit()
    home.find(".home").wait_for()
    phone, screen = tours.game_night(night)
    for name, picture in (
        ("home", photograph(home, 390, 760)),
        ("phone", photograph(phone, 390, 760)),
        ("shared-screen", photograph(screen, 1280, 720)),
    ):
        small = page.evaluate(SHRINK, base64.b64encode(picture).decode())
        (folder / f"{name}.png").write_bytes(base64.b64decode(small))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sweep", type=Path, metavar="FOLDER")
    parser.add_argument("--only", default="", help="the tours whose names hold this")
    parser.add_argument("--locale", default="en-GB")
    options = parser.parse_args()
    flags = ["--no-rate-limits", "--public-url", "http://192.168.1.20:3836"]
    with (
        tempfile.TemporaryDirectory() as data,
        Served(data, tours.PACE, *flags, seed=7) as server,
        sync_playwright() as playwright,
    ):
        root = f"http://{chromium.HOST}:{server.port}/"
        night = Night(chromium.launch(playwright), root, locale=options.locale)
        if options.sweep:
            sweep(night, options.sweep, options.only)
        else:
            manual(night)


if __name__ == "__main__":
    main()
