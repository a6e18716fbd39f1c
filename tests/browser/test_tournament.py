"""A tournament from its opening to its winner, and a table's books."""

import csv
import io
from pathlib import Path

from playwright.sync_api import expect

from harness.browser.device import LAPTOP
from tests.browser.checks import check_access

NAMES = ["Ana", "Ben", "Caro", "Dani", "Eli", "Fede", "Gabo", "Inés", "<b>Jo"]
ONE_DIE = {"preset": "dudo", "dice": 1, "supply": "capped", "parry_aces": "must"}


def wake(*devices):
    """A page that comes back into view asks at once, which spares the wait for its next look."""
    for each in devices:
        each.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def seating(screen, title):
    expect(screen.find("header p").first).to_have_text(title)
    return [card.locator(".name").all_inner_texts() for card in screen.find(".table-card").all()]


def play(phones):
    """With one die each, a game of three is two bids and two doubts."""
    for each in phones:
        each.states.clear()
        each.find(".my-place .button.main").click()
    for step, move in enumerate((".place-bid", ".doubt") * (len(phones) - 1)):

        def on_turn(step=step):
            told = [(each, state) for each in phones for state in each.states.values()]
            return [each for each, state in told if state["step"] == step and state["legal"]]

        [mover] = phones[0].until(on_turn)
        mover.find(f"[data-step='{step}'] .moves[data-mine=true] {move}").click()


def downloaded(device, button):
    with device.page.expect_download() as download:
        device.tap(button)
    data = Path(download.value.path()).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_nine_phones_and_a_shared_screen_play_two_rounds_and_a_final(night):
    phones = {name: night.device() for name in NAMES}
    for name in NAMES[1:]:  # In a pocket, a phone does not ask until it is woken.
        phones[name].context.add_init_script(
            "Object.defineProperty(document, 'hidden', {value: true})"
        )
    ana = phones["Ana"].prefers(rules=ONE_DIE).visit()
    ana.tap("Play with friends")
    ana.tap("Organise a tournament")
    for label, number in (("Rounds", "2"), ("At a table", "3"), ("Final", "2")):
        ana.page.get_by_label(label, exact=True).select_option(number)
    ana.page.get_by_label("Name of the tournament").fill("Jueves")
    ana.tap("Open the tournament")
    code = ana.find(".ticket .code").inner_text()
    # A table's address, as the code box would make it.
    screen = night.device(viewport=LAPTOP).visit(f"t/{code}/tv")
    ana.tap("I am playing too")
    for name, phone in phones.items():
        (phone if phone is ana else phone.visit(f"n/{code}")).find("input").fill(name)
        phone.tap("Join the tournament")
        phone.sees(f"You are in, {name}")
    expect(screen.find(".signed-up li")).to_have_text(NAMES)

    wake(ana)
    ana.tap("Seat round 1")
    first = seating(screen, "Round 1 of 2")
    ana.tap("Manage Table 1")
    ana.tap("Play this table with real cups")
    expect(ana.find("dialog")).to_have_count(0)
    wake(*phones.values())
    winner, second, last = first[0]
    for tapped, out in ((winner, 1), ("Undo", 0), (last, 1)):
        phones[last].find(".my-place").get_by_role("button", name=tapped).click()
        expect(phones[last].find(".knockout [aria-disabled=true]")).to_have_count(out)
    phones[second].find(".my-place").get_by_role("button", name=second).click()
    phones[second].sees("You have 5.0 points")
    for table in first[1:]:
        play([phones[name] for name in table])

    ana.tap("Seat round 2")
    again = seating(screen, "Round 2 of 2")
    assert all(len({*old} & {*new}) == 1 for old in first for new in again)
    ana.tap("Earlier round")
    ana.tap("Correct Table 1")
    for name in (winner, second):
        ana.find("dialog").get_by_role("button", name=name).click()
    ana.tap("Save the result")
    row = screen.find(".points-table li").filter(has=screen.page.get_by_text(last, exact=True))
    expect(row.locator("b")).to_have_text("10.0")
    check_access(screen)
    wake(*phones.values())
    for table in again:
        play([phones[name] for name in table])

    ana.tap("Seat the final")
    [finalists] = seating(screen, "Final")
    assert finalists == screen.find(".points-table .name").all_inner_texts()[:2]
    wake(*phones.values())
    with screen.glimpses(".table-screen", finalists[0]):
        play([phones[name] for name in finalists])
    champion = screen.find(".champion h2").inner_text().removesuffix(" wins")
    wake(phones[champion])
    phones[champion].sees("Place 1 of 9")
    assert champion in finalists
    assert all(not state["cup"] for state in screen.states.values())
    ana.sees(f"{champion} wins")
    check_access(ana)
    rows = downloaded(ana, "Download for a spreadsheet")
    assert (rows[0]["name"], sum(float(row["points"]) for row in rows)) == (champion, 90)


def test_a_host_enters_real_cups_corrects_the_books_and_deletes_the_table(night):
    host = night.device()
    code = host.host("Ana")
    for button in ("Menu", "Standings", "The books"):
        host.tap(button)
    for name in ("Pepe", "José"):
        host.tap("Enter a game with real cups")
        host.page.get_by_label("Someone else").fill(name)
        host.page.keyboard.press("Enter")
        if name == "José":
            host.page.get_by_label("Pepe").uncheck()
        for button in ("Go on with 2", "Ana", "Save the result"):
            host.find("dialog").get_by_role("button", name=button).click()
    host.tap("Rename or merge people")
    host.tap("Pepe")
    host.page.get_by_label("The same person as").select_option(label="José (1)")
    host.tap("Merge the two")
    host.sees("José2 games")
    host.tap("Back")
    host.tap("Strike a game")
    host.find("dialog .toggle").first.click()
    expect(host.find("dialog .toggle:checked")).to_have_count(1)
    check_access(host)
    host.tap("Back")
    rows = downloaded(host, "Standings")
    assert [(row["name"], row["games"]) for row in rows] == [("José", "1"), ("Ana", "1")]
    host.tap("Delete the table")
    host.tap("Delete it for good")
    host.sees("Play with friends")
    host.visit(f"t/{code}").sees("No such table")
