"""The built site, as plain files under a sub-path, with its Python in the browser."""

import base64
import hashlib
import json
import pickle
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dudo import read_record
from dudo.engine.record.verification import verify
from harness.browser import chromium
from harness.browser.device import Device
from harness.browser.file_host import SITE, FileHost
from harness.browser.site import KEPT, prefer, seat_friends, solo_to_the_end, stored
from tests.browser.checks import check_access, missing

BACKUP = Path(__file__).parents[1] / "fixtures" / "site-1.json"
DUEL = {"bots": 1, "speed": "fast", "rules": {"preset": "dudo", "dice": 1}}


@pytest.fixture
def host():
    if not (SITE / "index.html").exists():
        missing("THE SITE'S TESTS DID NOT RUN: they need `make site`.")
    with FileHost() as serving:
        yield serving


@pytest.fixture
def root(host):
    return host.root


@pytest.fixture
def phone(night):
    """It does not keep the site for offline use, which takes a while."""
    return night.device(service_workers="block")


def reopened(device):
    """The same browser after its tab has been closed."""
    url, device.page = device.page.url, device.context.new_page()
    device.context.pages[0].close()
    device.page.goto(url)
    return device


def test_a_solo_game_its_review_and_practice(phone, host):
    prefer(phone, **DUEL, level="hard").visit()
    expect(phone.find("main input")).to_have_count(0)  # No table of a server can be joined.
    phone.tap("Play against bots")
    phone.find(".my-cup .die").first.wait_for()
    assert sum(size for _, size in host.sent) < 6_500_000
    solo_to_the_end(phone)
    phone.follow("Who bluffed?")
    phone.sees("Dice checked")
    assert phone.page.url.startswith(f"{host.root}#/t/")
    with phone.page.expect_download() as saved:
        phone.tap("Save")
    text = Path(saved.value.path()).read_text()
    assert verify(read_record(text)) > 0

    phone.visit("#/review").page.reload()
    file = {"name": "game.json", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    phone.find("input[type=file]").set_input_files(file)
    phone.sees("Dice checked")
    phone.visit("#/practice").find(".moves[data-mine=true]").wait_for()


def test_a_game_with_real_cups_is_entered_and_downloaded(phone):
    phone.visit().tap("Play with friends")
    phone.page.get_by_label("Name 1").focus()
    phone.page.keyboard.type("Inés\nBen\n\n", delay=20)  # Enter goes on to the next name.
    for button in ("Menu", "Standings", "The books", "Enter a game", "Go on with 2"):
        phone.tap(button)
    phone.find(".knockout button").last.click()
    phone.tap("Save the result")
    with phone.page.expect_download() as saved:
        phone.tap("Games")
    assert Path(saved.value.path()).read_text("utf-8").count(",1,Inés,") == 1
    phone.tap("Delete the table")
    phone.tap("Delete it for good")
    phone.sees("Play with friends")
    assert not [key for key in stored(phone) if "/" in key]


def test_three_people_on_one_phone_see_only_their_own_cups(phone):
    prefer(phone, rules={"preset": "dudo", "dice": 1}).visit().tap("Play with friends")
    seat_friends(phone, "Ana", "АНА", "ANA")
    phone.sees("ANA: ")
    check_access(phone)
    seat_friends(phone, "Ana", "Нина", "Caro 👩🏽‍🚀 of the very long 🇨🇱")
    phone.sees("24")
    seat_friends(phone, "Ana", "Нина", "Caro")
    phone.find(".lobby").wait_for()
    expect(phone.find(".invite")).to_have_count(0)
    phone.page.evaluate("""() => {
      window.drawn = new Set();
      new MutationObserver(() => {
        const dice = [...document.querySelectorAll(".my-cup .die")].map((die) => die.dataset.face);
        if (dice.length) drawn.add(`${window.holder} ${dice.join("")}`);
      }).observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")
    phone.tap("Start")
    while phone.until(lambda: phone.find(".over, .curtain button").count()):
        if phone.find(".over").count():
            break
        assert phone.cup() == []
        name = phone.find(".curtain button").inner_text().split()[2].rstrip(":.,")
        phone.page.evaluate("name => { window.holder = name }", name)
        phone.tap("I am")
        phone.play_briskly()
        phone.page.evaluate("window.holder = 'nobody'")

    [text] = [text for key, text in stored(phone).items() if "/record/" in key]
    record = read_record(text)
    own = {
        f"{name} {''.join(map(str, cup))}"
        for played in record.rounds
        for name, cup in zip(record.players, played.cups, strict=True)
    }
    drawn = set(phone.page.evaluate("[...drawn]"))
    assert len(drawn) >= 3
    assert drawn <= own
    phone.visit().tap("Play with friends")
    phone.find("dialog .my-tables a").click()
    phone.tap("Standings")
    expect(phone.find("dialog[open]")).to_contain_text("Нина")


def test_a_game_goes_on_after_its_tab_is_closed_and_the_server_has_stopped(night, host):
    phone = prefer(night.device(), **DUEL).visit()
    phone.tap("Play against bots")
    phone.find(".moves[data-mine=true]").wait_for()
    phone.page.evaluate(KEPT)
    before = phone.step(), phone.cup()
    # As a browser that is killed before it has written this to disk.
    phone.page.evaluate("localStorage.clear()")
    host.stop()
    with phone.context.expect_event("response", lambda it: it.url.endswith(".wasm")) as unpacked:
        reopened(phone).find(".moves[data-mine=true]").wait_for()
    assert unpacked.value.from_service_worker
    assert (phone.step(), phone.cup()) == before
    solo_to_the_end(phone)
    phone.follow("Who bluffed?")
    phone.sees("Dice checked")


def publish_another_version(folder):
    def sums(page):
        checksum = base64.b64encode(hashlib.sha256(page).digest()).decode()
        return hashlib.md5(page).hexdigest(), checksum

    shutil.copytree(SITE, folder, copy_function=shutil.copy)
    old = (folder / "index.html").read_bytes()
    (folder / "index.html").write_bytes(new := old.replace(b"<title>", b'<title id="next">'))
    script = (folder / "sw.js").read_text()
    for was, now in zip(sums(old), sums(new), strict=True):
        assert was in script
        script = script.replace(was, now)
    (folder / "sw.js").write_text(script)
    return folder


def test_a_new_version_waits_until_the_game_is_over(night, host, tmp_path):
    phone = prefer(night.device(), **DUEL).visit()
    phone.tap("Play against bots")
    phone.find(".moves[data-mine=true]").wait_for()
    phone.page.evaluate(KEPT)
    host.folder = publish_another_version(tmp_path / "next")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    waits = "navigator.serviceWorker.getRegistration().then((it) => Boolean(it.waiting))"
    phone.until(lambda: phone.page.evaluate(waits))
    solo_to_the_end(phone)
    expect(phone.find("#next")).to_have_count(0)
    phone.tap("Menu")
    phone.follow("Home")
    expect(phone.find("#next")).to_have_count(1)
    phone.tap("Play against bots")
    phone.find(".my-cup .die").first.wait_for()
    assert sum("/record/" in key for key in stored(phone)) == 1


@pytest.mark.parametrize("name", ["127.0.0.1", chromium.HOST])
def test_two_tabs_never_both_write(browser, host, name):
    """Plain HTTP has no locks, so there the second tab plays at once."""
    first = Device(browser, host.root.replace("127.0.0.1", name), service_workers="block")
    prefer(first, **DUEL).visit().tap("Play against bots")
    first.find(".moves[data-mine=true]").wait_for()
    step, second = first.step(), first.context.new_page()
    second.goto(first.page.url)
    if name == "127.0.0.1":
        second.get_by_role("button", name="Play here").click()
    expect(second.locator(".moves[data-mine=true]")).to_be_visible()
    if name != "127.0.0.1":
        first.find(".moves .doubt" if first.find(".claim .bid").count() else ".place-bid").click()
    first.sees("open in another tab")
    assert sum("/play/move/" in key for key in stored(first)) == step
    first.context.close()


def test_a_cut_download_is_tried_again_and_play_goes_on_without_storage(phone, host):
    host.cut = "python"
    phone.context.add_init_script("IDBFactory.prototype.open = () => { throw new Error() }")
    prefer(phone, **DUEL, odds=True).visit().sees("not saving")
    with phone.glimpses(".toasts", "could not be downloaded"):
        phone.tap("Play against bots")
    host.cut = None
    phone.tap("Play against bots")
    # The coach's odds need a strategy file, which no bot of this level has fetched.
    while phone.until(lambda: phone.find(".over, .moves[data-mine=true]").count()):
        if phone.find(".odds").count():
            break
        if phone.find(".over").count():
            phone.tap("Rematch")
            phone.find(".play").wait_for()
        else:
            phone.play()
    expect(phone.find(".odds")).to_contain_text("%")
    solo_to_the_end(phone)
    phone.follow("Who bluffed?")
    phone.sees("Dice checked")


def test_a_sheet_shows_the_download_and_a_pasted_link_leads_on(phone):
    held = []
    phone.context.route("**/python-*", lambda route: held.append(route))
    phone.more().tap("Ladder")
    expect(phone.find("dialog progress")).to_be_visible()
    phone.page.keyboard.press("Escape")
    expect(phone.find("dialog[open]")).to_have_count(0)
    expect(phone.visit("#/progress").find("h1")).to_have_text("Your progress")
    for route in held:
        route.abort()


def test_a_backup_loads_whole_and_a_wrong_file_changes_nothing(phone):
    def load(data):
        file = {"name": "dudo.json", "mimeType": "application/json", "buffer": data}
        phone.find("dialog input[type=file]").set_input_files(file)

    data = BACKUP.read_bytes()
    phone.page.set_viewport_size({"width": 320, "height": 480})
    phone.more()
    load(b"\xef\xbb\xbf" + data)
    phone.sees("Ben")
    phone.more()
    for wrong, cause in [
        (data[:-99], "cut short"),
        (b"{}", "not made by"),
        (data.replace(b'"format":1', b'"format":2', 1), "newer Dudo"),
        (data, "take the place of all"),
    ]:
        load(wrong)
        phone.sees(cause)
        expect(phone.find("dialog .problem")).to_be_in_viewport(ratio=1)
    with phone.page.expect_download() as saved:
        phone.tap("Save everything")
    again, entries = json.loads(Path(saved.value.path()).read_bytes()), json.loads(data)["entries"]
    assert again["entries"].keys() == entries.keys()
    games = [key for key in entries if key != "page" and not key.endswith("/ledger")]
    assert all(again["entries"][key] == entries[key] for key in games)

    phone.visit().find(".my-tables a").first.click()
    phone.find(".curtain").wait_for()
    code = phone.page.url.rpartition("/")[2]
    phone.visit(f"#/t/{code}/standings").sees("1 game")


GAMES = """
import msgspec
from dudo import Game, Rules, bots
from dudo.review import review
answer = []
for preset, level in ("dudo", "hard"), ("perudo", "hard"), ("cacho", "medium"), ("liars", "easy"):
    game = Game(["Ana", "Ben", "Caro"], Rules.preset(preset, dice=2), seed=7)
    players = [bots.create(level, seed) for seed in range(3)]
    while game.turn is not None:
        game.play(players[game.turn].choose(game.view(game.turn)))
    verdicts = [(each.accuracy, each.mistakes) for each in review(game.record()).players]
    answer.append((game.record().to_json(), verdicts))
"""


def test_the_same_seeds_give_the_same_records_as_in_cpython(phone):
    program = "(lambda names: exec(source, names) or names['answer'])({})"
    job = base64.b64encode(pickle.dumps((eval, (program, {"source": GAMES})))).decode()
    phone.context.add_init_script(
        "window.Worker = class extends Worker {"
        "  constructor(...given) { super(...given); window.python ??= this } }"
    )
    phone.visit().tap("Play against bots")
    phone.find(".table-screen").wait_for()
    answer = phone.page.evaluate(
        """(value) => new Promise((resolve) => {
          python.addEventListener("message", ({data}) => data.id === "test" && resolve(data.value));
          const argumentList = [{type: "RAW", value}];
          python.postMessage({id: "test", type: "APPLY", path: ["carryOut"], argumentList});
        })""",
        job,
    )
    assert pickle.loads(base64.b64decode(answer)) == eval(program, {"source": GAMES})


def test_an_older_browser_is_told_so(phone):
    phone.context.add_init_script("delete window.DecompressionStream")
    expect(phone.visit().find("body")).to_contain_text("Safari 16.4")
