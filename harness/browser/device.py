"""One person's browser, driven as they would drive it."""

import json
import time
from contextlib import contextmanager

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1280, "height": 720}
PATIENCE = 30_000  # ms; only a failing test waits this long

# A script aims at once and never slips, so it need not wait for each control to settle.
NO_SETTLING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --settle-ms: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=PATIENCE)


class Device:
    """`root` is the app's address, with a slash at the end. Options go to the browser context.

    With `settling`, new controls keep presses off for a moment, as they do for people.
    """

    def __init__(self, browser, root, settling=False, **options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE)
        if not settling:
            self.context.add_init_script(NO_SETTLING)
        self.page = self.context.new_page()
        self.root = root
        self.faults = []
        self.states = {}  # the latest from the server, by player id
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._check_console)
        self.page.on("request", lambda request: self._check_origin(request.url))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._overhear))

    def _check_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_origin(self, url):
        if not url.startswith((self.root, "data:", "blob:")):
            self.faults.append(f"A request left the app: {url}")

    def _overhear(self, frame):
        message = json.loads(frame)
        if message["type"] == "state":
            self.states[message["me"]] = self.state = message

    def visit(self, path=""):
        self.page.goto(self.root + path)
        return self

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def tap(self, name):
        self.button(name).click()

    def double_tap(self, target, gap=200, touch=True):
        """Two taps at one spot, `gap` ms apart, whatever has come up there meanwhile."""
        target.hover()  # waits until it has settled, and scrolls to it
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        tap = self.page.touchscreen.tap if touch else self.page.mouse.click
        tap(*spot)
        self.page.wait_for_timeout(gap)
        tap(*spot)

    def follow(self, name):
        self.page.get_by_role("link", name=name).click()

    def sees(self, text):
        expect(self.find("dialog[open], #app").last).to_contain_text(text)

    @contextmanager
    def glimpses(self, selector, text):
        """Watches from now on for something that goes away by itself, which a poll could miss."""
        self.page.evaluate(
            """([selector, text]) => {
              window.glimpsed = false;
              const watch = new MutationObserver(() => {
                const all = [...document.querySelectorAll(selector)];
                glimpsed = all.some((each) => (each.ariaLabel ?? each.textContent).includes(text));
                if (glimpsed) watch.disconnect();
              });
              watch.observe(document.body, {subtree: true, childList: true, characterData: true});
            }""",
            [selector, text],
        )
        yield
        self.until(lambda: self.page.evaluate("glimpsed"))

    def has_contributed(self, game):
        """Waits until the server has confirmed this device's contribution to that game's dice."""
        script = "game => JSON.parse(localStorage['dudo.tables'])[0].pledges[game]?.confirmed"
        self.page.wait_for_function(script, arg=game)

    def until(self, condition):
        """Waits for something that Python must judge, while the page's events come in."""
        deadline = time.monotonic() + PATIENCE / 1000
        pause = 15
        while not (result := condition()):
            assert time.monotonic() < deadline, "It never happened."
            self.page.wait_for_timeout(pause)
            pause = min(2 * pause, 200)  # Asking often would slow what is awaited.
        return result

    def prefers(self, **stored):
        """Puts these in the browser's storage, for the next page that it loads."""
        self.page.goto(self.root + "healthz")
        self.page.evaluate(
            "all => { for (const key in all) localStorage['dudo.' + key] = all[key] }",
            {key: json.dumps(value) for key, value in stored.items()},
        )
        return self

    def more(self):
        """Opens what lies behind the home page, in any language."""
        self.visit().find(".ways > footer button").last.click()
        return self

    def host(self, name):
        """Starts a table from the home page, and returns its code."""
        self.visit().tap("Play with friends")
        self.page.get_by_label("Your name").fill(name)
        self.tap("Open the table")
        return self.find(".ticket .code").inner_text()

    def join(self, code, name):
        self.visit(f"t/{code}").page.get_by_label("Your name").fill(name)
        self.tap("Take a seat")
        self.find(".table-screen").wait_for()
        return self

    def sit(self, code, *tokens):
        """Opens a table as players who have joined some other way."""
        self.prefers(tables=[{"code": code, "tokens": tokens, "pledges": {}}])
        self.visit(f"t/{code}").find(".table-screen").wait_for()
        return self

    def cup(self):
        return self.find(".my-cup .die").evaluate_all("dice => dice.map(d => +d.dataset.face)")

    def on_turn(self):
        return self.find(".moves[data-mine=true]").count() > 0

    def step(self):
        return int(self.find(".table-screen").get_attribute("data-step"))

    def play(self, move="raise"):
        """Plays a call, such as "doubt", or the lowest "raise", and waits until it is accepted."""
        self.find(".moves[data-mine=true]").wait_for()
        step = self.step()
        self.find(".place-bid" if move == "raise" else f".moves .{move}").click()
        expect(self.find(".table-screen")).not_to_have_attribute("data-step", str(step))

    def play_briskly(self):
        self.play("doubt" if self.find(".claim .bid").count() else "raise")

    def stop_time(self):
        """Freezes the page's timers; `page.clock.run_for` moves them on."""
        # The moment must still lie ahead when the order arrives, however slow the machine.
        self.page.clock.pause_at((self.page.evaluate("Date.now()") + PATIENCE) / 1000)


def play_out(devices):
    """Whoever is on turn opens low or doubts, until the game is over."""
    first = devices[0]
    while True:
        mover = first.until(
            lambda: first.find(".over").count() or next((d for d in devices if d.on_turn()), None)
        )
        if not isinstance(mover, Device):
            return
        mover.play_briskly()
