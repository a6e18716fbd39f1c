"""The site in Chromium: its download, its start, its answer to a tap, and its memory.

Run `make site` first. `--slow 4` gives the browser's page and workers a quarter of one core's
speed. Chromium's own throttle leaves out workers, so this stops and starts the whole process.
"""

import argparse
import signal
import statistics
import threading
import time
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import sync_playwright

from harness.browser import chromium
from harness.browser.device import Device
from harness.browser.file_host import FileHost
from harness.browser.site import KEPT, prefer

STARTS, SLICE = 5, 0.004
# The page taps and keeps the time, so that the script's own delays are left out.
STOPWATCH = """
window.taps = [];
let tapped;
addEventListener("click", ({target, timeStamp}) => {
  const step = document.querySelector(".table-screen")?.dataset.step;
  if (target.closest(".place-bid, .doubt")) tapped = {timeStamp, step};
}, true);
new MutationObserver(() => {
  const find = (selector) => document.querySelector(selector);
  if (!window.pressed && find(".ways-in button")) {
    window.pressed = performance.now();
    if (!location.hash) setTimeout(() => find(".ways-in button").click());
  }
  if (find(".table-screen[data-scene=playing]")) window.rolled ??= performance.now();
  if (tapped && find(".table-screen")?.dataset.step !== tapped.step) {
    taps.push(performance.now() - tapped.timeStamp);
    tapped = null;
  }
}).observe(document, {subtree: true, childList: true, attributes: true});
"""
ACT = """() => {
  const find = (selector) => document.querySelector(selector);
  const mine = find(".moves[data-mine=true]");
  (mine ? find(find(".claim .bid") ? ".doubt" : ".place-bid") : find(".going-out .main"))?.click();
}"""


def pages():
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def slowed(times):
    running, processes = True, pages()

    def send(number):
        for each in processes:
            with suppress(psutil.Error):
                each.send_signal(number)

    def throttle():
        while running and times > 1:
            send(signal.SIGSTOP)
            time.sleep(SLICE * (times - 1))
            send(signal.SIGCONT)
            time.sleep(SLICE)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        running = False
        thread.join()


def play_and_review(phone):
    while not phone.find(".over").count():
        phone.page.evaluate(ACT)
        phone.page.wait_for_timeout(300)
    phone.follow("Who bluffed?")
    phone.sees("Dice checked")


def main(slow, games):
    with sync_playwright() as playwright, FileHost() as host:
        phone = Device(chromium.launch(playwright), host.root)
        prefer(phone, speed="fast", rules={"preset": "dudo", "dice": 2})
        phone.context.add_init_script(STOPWATCH)
        phone.visit().page.wait_for_function("() => window.rolled")
        print(f"Before the first roll: {sum(size for _, size in host.sent) / 1e6:.2f} MB")
        phone.page.evaluate(KEPT)
        play_and_review(phone)
        host.stop()

        with slowed(slow):
            starts, homes = [], []
            for _ in range(STARTS):
                phone.visit().page.wait_for_function("() => window.rolled")
                homes.append(phone.page.evaluate("pressed"))
                starts.append(phone.page.evaluate("rolled"))
                phone.tap("Menu")
                phone.tap("Stop the game")
                phone.find("dialog .danger").click()
                phone.find(".over").wait_for()
            print(f"Stored, to the home page: {statistics.median(homes):.0f} ms")
            print(f"Stored, to the first roll: {', '.join(f'{ms:.0f}' for ms in starts)} ms")

            phone.visit()
            for _ in range(games):
                play_and_review(phone)
                phone.page.go_back()
                phone.tap("Rematch")
                phone.find(".play").wait_for()
        taps = sorted(phone.page.evaluate("taps"))
        print(f"{len(taps)} taps: {statistics.median(taps):.0f} ms, at worst {taps[-1]:.0f} ms")
        held = max(each.memory_full_info().pss for each in pages())
        print(f"The tab after {games} games with reviews: {held / 1e6:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", type=float, default=1)
    parser.add_argument("--games", type=int, default=10)
    main(**vars(parser.parse_args()))
