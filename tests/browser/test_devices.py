"""Browsers as people have them: old, translated, enlarged, recoloured, notched and filtered."""

import time

from playwright.sync_api import expect

from harness.browser import tours
from tests.browser.test_cacho import places

PACE = tours.PACE

# What Chromium 87 lacks, among the things that a client like ours might reach for.
OLD = """for (const [owner, ...names] of [
  [Array.prototype, "at", "findLast", "findLastIndex", "toSorted", "toReversed", "with"],
  [String.prototype, "at"], [Object, "hasOwn", "groupBy"], [AbortSignal, "timeout", "any"],
  [window, "structuredClone"], [Element.prototype, "moveBefore"], [Uint8Array, "fromHex"],
]) for (const name of names) delete owner[name];"""
TRANSLATE = """() => {
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), {textContent: text.data}));
}"""
BROKEN_WORDS = r"""() => {
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, range = new Range();
    if (text.parentElement.closest(".unseen")) continue;
    for (const {0: word, index} of text.data.matchAll(/\p{L}+\??/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({top}) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""
CUT = """names => names.filter((name) =>
  name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4
).map((name) => name.textContent)"""
TOUCHING = """all => all.flatMap((each) => {
  const {fontSize, fontFamily, fontKerning, letterSpacing} = getComputedStyle(each);
  const pen = document.createElement("canvas").getContext("2d"), scale = 200 / parseFloat(fontSize);
  Object.assign(pen, {font: `200px ${fontFamily}`, fontKerning});
  const letters = [..."BCDFGHJKLMNPQRSTVWXZ"], of = (text) => pen.measureText(text);
  return letters.flatMap((a) => letters.filter((b) =>
    of(a + b).width - of(b).width + scale * parseFloat(letterSpacing)
      <= of(a).actualBoundingBoxRight + of(b).actualBoundingBoxLeft).map((b) => a + b));
})"""


def opening(night, phone, names=("Ana", "Ben"), **rules):
    """Seats the phone as the first of `names`, who is to open."""
    table = night.extras(list(names), **rules)
    phone.sit(table.code, table.tokens[names[0]])
    table.send(type="start")
    phone.find(".moves[data-mine=true]").wait_for()
    return table


def devtools(device, command, **values):
    device.context.new_cdp_session(device.page).send(command, values)


def test_an_old_television_shows_the_wide_table_and_an_older_one_a_notice(night):
    screen = night.device(viewport={"width": 960, "height": 540})
    screen.page.add_init_script(OLD)
    table = night.extras(tours.NAMES[:2], dice=1)
    screen.visit(f"t/{table.code}/tv").sees(f"/t/{table.code}")
    table.send(type="start")
    expect(screen.find(".side")).to_be_in_viewport(ratio=1)
    expect(screen.find(".ticket")).to_be_in_viewport(ratio=1)
    table.play_out()
    screen.find(".winner").wait_for()

    older = night.device(locale="es-CL")
    older.page.add_init_script("delete window.HTMLDialogElement")
    expect(older.visit().find("body > p")).to_contain_text("demasiado antiguo")
    assert not older.find("main").count()


def test_a_translated_page_plays_what_it_shows(night):
    phone = night.device()
    table = opening(night, phone)
    expect(phone.find("html")).to_have_attribute("translate", "no")
    phone.page.evaluate(TRANSLATE)
    phone.find(".counts button").last.click()
    phone.page.evaluate(TRANSLATE)
    phone.find(".faces button").last.click()
    expect(phone.find(".place-bid")).to_have_text("Bid 5 sixes")
    phone.page.evaluate(TRANSLATE)
    phone.play()
    assert table.send()["moves"] == [[0, "5x6"]]
    expect(phone.find(".status")).to_contain_text("Ben")


def test_large_fonts_and_forced_colours_hide_no_move(night):
    phone = night.device(forced_colors="active", color_scheme="light")
    opening(night, phone)
    devtools(phone, "Page.setFontSizes", fontSizes={"standard": 32})
    phone.page.wait_for_function("() => matchMedia('(max-width: 12em)').matches")
    for size in ((360, 640), (844, 390), (960, 540)):
        phone.page.set_viewport_size({"width": size[0], "height": size[1]})
        for button in (".doubt", ".parry", ".place-bid"):
            expect(phone.find(button)).to_be_in_viewport(ratio=0.99)
    expect(phone.find(".moves")).to_have_css("background-image", "none")
    colours = phone.find(".counts button").evaluate_all(
        "all => all.map(each => getComputedStyle(each).backgroundColor)"
    )
    assert colours[0] not in colours[1:]


def test_the_result_and_review_cut_nothing_and_take_the_focus(night):
    phone = night.device(locale="de-DE", viewport={"width": 320, "height": 640})
    table = night.extras(["José María", *tours.NAMES[:3]], dice=1)
    phone.sit(table.code, table.tokens[table.host])
    assert phone.page.evaluate(BROKEN_WORDS) == []
    table.send(type="start")
    expect(phone.find(".play")).to_be_focused()
    table.play_out()
    expect(phone.find(".winner h2")).to_be_focused()
    assert phone.find(".score").evaluate("list => list.scrollHeight <= list.clientHeight")
    assert phone.page.evaluate(BROKEN_WORDS) == []
    phone.find(".over a").first.click()
    name = phone.find(".statistics .name").filter(has_text="José")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert phone.page.evaluate("document.activeElement.closest('main') !== null")
    assert phone.page.evaluate(BROKEN_WORDS) == []
    phone.page.set_viewport_size({"width": 844, "height": 390})
    devtools(phone, "Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47})
    expect(phone.find(".report")).to_have_css("padding-left", "47px")


def test_the_chime_sounds_after_audio_was_suspended(night):
    phone = night.device()
    phone.page.add_init_script(
        """window.OscillatorNode = class extends OscillatorNode {
          start(at) { super.start(at); window.audio = this.context; window.heard = true; }
        }"""
    )
    table = opening(night, phone)
    phone.play()
    phone.page.wait_for_function("() => window.heard")
    phone.page.evaluate("audio.suspend().then(() => { heard = false; })")
    table.play("low")
    phone.page.wait_for_function("() => heard && audio.state === 'running'")


def test_a_proxy_that_drops_sockets_is_named(night):
    table = night.extras(tours.NAMES[:2])
    screen = night.device()
    screen.page.add_init_script(
        """window.dropping = true;
        window.WebSocket = class extends WebSocket {
          constructor(url) { super(url); if (dropping) this.close(); }
        }"""
    )
    screen.visit(f"t/{table.code}/tv").sees("iCloud Private Relay")
    screen.page.evaluate("dropping = false; dispatchEvent(new Event('online'))")
    screen.find(".lobby").wait_for()


def test_a_television_cuts_and_covers_no_name_and_its_code_can_be_read(night):
    table = night.extras([tours.LONG_NAMES[1], tours.LONG_NAMES[0], "Ana", "Ben"], dice=1)
    screen = night.device(viewport={"width": 960, "height": 540}).visit(f"t/{table.code}/tv")
    table.send(type="start")
    table.play("1x2")
    screen.sees(f"{tours.LONG_NAMES[1]} claims")
    screen.page.evaluate("document.fonts.ready")
    assert screen.find(".play .name").evaluate_all(CUT) == []
    box, *others = places(screen, ".box") + places(screen, ".seat, .claim")
    assert all(box["top"] >= each["bottom"] or box["right"] <= each["left"] for each in others)
    size = screen.find(".address").evaluate("text => parseFloat(getComputedStyle(text).fontSize)")
    assert size >= 13
    table.play_out()
    screen.find(".standings-board").wait_for()
    assert screen.find(".score .name").evaluate_all(CUT) == []
    assert screen.find(".code, h1").evaluate_all(TOUCHING) == []


def test_french_and_russian_keyboards_bid(night):
    phone = night.device()
    table = opening(night, phone)
    for key, code in (("(", "Digit5"), ("\N{CYRILLIC SMALL LETTER I}", "KeyB")):
        phone.find("body").dispatch_event("keydown", {"key": key, "code": code})
    phone.until(lambda: table.send()["moves"] == [[0, "1x5"]])


def test_a_remote_control_opens_a_shared_screen_and_doubts(night):
    def choose(screen, target, key="ArrowDown"):
        for _ in range(20):
            if target.evaluate("each => each === document.activeElement"):
                return screen.page.keyboard.press("Enter")
            screen.page.keyboard.press(key)
        raise AssertionError("The arrows never got there.")

    screen = night.device(viewport={"width": 960, "height": 540}).visit()
    choose(screen, screen.button("and more"))
    choose(screen, screen.button("Shared screen"))
    choose(screen, screen.page.get_by_role("radio", name="Perudo"))
    choose(screen, screen.button("Open a new table"))
    screen.sees("Perudo: bid on the whole table")

    table = opening(night, screen)
    table.play("1x2", "1x3")
    screen.sees("Ben claims")
    screen.page.keyboard.press("ArrowUp")
    choose(screen, screen.find(".doubt"), "ArrowLeft")
    screen.until(lambda: table.send()["last_reveal"])
    expect(screen.find("html")).to_have_css("overscroll-behavior-y", "contain")


def test_a_lost_script_or_server_leaves_a_page_that_says_so(night):
    phone = night.device()
    for lost in ("**/en-*.js", "**/index-*.js"):
        phone.page.route(lost, lambda route: route.abort())
        phone.page.goto(phone.root, wait_until="commit")
        expect(phone.page.get_by_text("Dudo has not loaded yet.")).to_be_visible()
        phone.page.unroute(lost)
    phone.tap("Try again")
    phone.tap("and more")
    phone.page.route("**/*", lambda route: route.abort())
    phone.follow("Practice")
    phone.tap("Try again")
    expect(phone.find(".toasts")).to_contain_text("The server cannot be reached.")
    # A page reloads itself at most twice a minute, and this one did so for the lost words.
    phone.page.clock.set_system_time(time.time() + 60)
    phone.page.unroute("**/*")
    phone.sees("1 of 5")
