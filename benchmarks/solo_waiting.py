"""The share of a default solo game that its person spends waiting, in a real browser.

The person plays as the medium bot does, takes 4 s a move, sits through every reveal, and skips to
the end on going out. The games run side by side, each on a server of its own seed.
"""

import argparse
import statistics
import tempfile
from contextlib import ExitStack
from time import monotonic

import msgspec
from playwright.sync_api import sync_playwright

from dudo import bots
from dudo.engine.move import Bid
from dudo.protocol.state import State, view_from
from harness.browser import chromium
from harness.browser.device import Device
from harness.served import Served

MOVE_SECONDS = 4
LONGEST_SECONDS = 900

# The page keeps the time, so that one game does not pay for the script's attention to another.
STOPWATCH = """() => {
  const watch = window.watch = {turns: 0};
  let since;
  new MutationObserver(() => {
    const now = performance.now();
    const has = (selector) => document.querySelector(selector) !== null;
    if (has(".play")) watch.start ??= now;
    if (has(".over")) watch.end ??= now;
    const mine = has(".moves[data-mine=true]");
    if (mine && !since) [since, watch.due] = [now, now + MOVE_MS];
    if (!mine && since) {
      watch.turns++;
      since = watch.due = undefined;
    }
    const skip = document.querySelector(".going-out .main");
    if (skip && !watch.skipped) watch.skipped = !skip.click();
  }).observe(document.body, {subtree: true, childList: true, attributes: true});
}""".replace("MOVE_MS", str(MOVE_SECONDS * 1000))

PLAY = """async ([count, face, call]) => {
  const press = async (key) => {
    // Cancelable as a real key is, or else an arrow would also move the focus.
    const how = {key, bubbles: true, cancelable: true};
    document.body.dispatchEvent(new KeyboardEvent("keydown", how));
    await new Promise((resolve) => setTimeout(resolve));
  };
  if (!call) {
    await press(String(face));
    const chosen = () => +document.querySelector(".counts [aria-pressed=true]").textContent;
    while (chosen() !== count) await press(chosen() < count ? "ArrowUp" : "ArrowDown");
  }
  setTimeout(() => press(call ? call[0] : "b"), watch.due - performance.now());
}"""


class Person:
    def __init__(self, browser, server, speed, seed):
        self.device = Device(browser, f"http://{chromium.HOST}:{server.port}/")
        self.bot, self.speed, self.answered = bots.create("medium", seed), speed, None
        self.device.context.add_init_script(f"localStorage['dudo.speed'] = '\"{speed}\"'")
        self.device.visit().page.evaluate(STOPWATCH)

    def attend(self):
        """Chooses a move if one is due. Returns the page's times once the game is over."""
        watch = self.device.page.evaluate("watch")
        if watch.get("due") and (latest := self.device.state)["step"] != self.answered:
            assert latest["settings"]["speed"] == self.speed, "The remembered speed was not sent."
            self.answered = latest["step"]
            move = self.bot.choose(view_from(msgspec.convert(latest, State)))
            chosen = [move.count, move.face, None] if isinstance(move, Bid) else [0, 0, str(move)]
            self.device.page.evaluate(PLAY, chosen)
        return watch if "end" in watch else None


def report(speed, watches):
    lengths = [(watch["end"] - watch["start"]) / 1000 for watch in watches]
    # Whatever a turn took beyond its 4 s was the server's answer, and so counts as waiting.
    acting = [MOVE_SECONDS * watch["turns"] for watch in watches]
    shares = [1 - own / whole for own, whole in zip(acting, lengths, strict=True)]
    print(
        f"{speed}: {1 - sum(acting) / sum(lengths):.0%} waiting in {len(watches)} games"
        f" ({min(shares):.0%} to {max(shares):.0%}), of {statistics.mean(lengths):.0f} s on average"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speeds", nargs="*", default=["fast", "normal"])
    parser.add_argument("--games", type=int, default=6, help="at each speed")
    options = parser.parse_args()
    with ExitStack() as stack:
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        people = []
        for speed in options.speeds:
            for seed in range(options.games):
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                server = stack.enter_context(Served(folder, 1, seed=seed))
                people.append(Person(browser, server, speed, seed))
        waiting, results = list(people), {}
        deadline = monotonic() + LONGEST_SECONDS
        started = []
        while len(results) < len(people):
            assert monotonic() < deadline, "A game did not end."
            if waiting:
                started.append(waiting.pop())
                started[-1].device.tap("Play against bots")
            for person in started:
                if person not in results and (watch := person.attend()):
                    results[person] = watch
            people[0].device.page.wait_for_timeout(400)
        for speed in options.speeds:
            report(speed, [watch for person, watch in results.items() if person.speed == speed])


if __name__ == "__main__":
    main()
