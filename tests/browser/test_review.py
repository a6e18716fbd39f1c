"""The review of a game, and the check of its dice."""

import json
from urllib.request import urlopen

from playwright.sync_api import expect

from tests.browser.checks import check_access
from tests.review.test_accuracy import DUEL

EXAMPLE = {
    "format": 1,
    "rules": {"preset": "dudo", "supply": "unlimited"},
    "players": ["Ana", "Ben"],
    "rounds": [
        {"cups": [[2, 3, 3, 3, 6], [1, 1, 3, 4, 4]], "moves": ["3x3", "parry", "doubt"]},
        {"cups": [[2, 2, 4, 5], [1, 2, 3, 4, 5, 6]], "moves": ["3x6", "doubt"]},
    ],
}


def finished(night):
    table = night.extras(["Ana", "Ben", "Caro"], dice=2)
    phone = night.device().sit(table.code, table.tokens["Ana"])
    phone.has_contributed(1)
    table.send(type="configure", roll_seats=True)
    table.send(type="start")
    table.play_out()
    return table, phone


def upload(phone, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    phone.find("input[type=file]").set_input_files(file)


def unfold(phone):
    phone.find("summary").get_by_text("Every move").click()


def test_a_game_is_reviewed_saved_and_opened_again(night):
    table, phone = finished(night)
    phone.follow("Who bluffed?")
    phone.sees("this device’s contribution")
    with phone.page.expect_download() as download:
        phone.tap("Save the record")
    saved = download.value.path().read_bytes()
    rounds = json.loads(saved)["rounds"]
    unfold(phone)
    for number, played in enumerate(rounds, start=1):
        phone.sees(f"Round {number} of {len(rounds)}")
        dice = phone.find(".open-cups .die").evaluate_all("all => all.map((d) => +d.dataset.face)")
        assert dice == [die for cup in played["cups"] for die in cup]
        phone.button("Next round").click(force=True)

    phone.follow(f"Table {table.code}")
    table.send(type="start")
    phone.sees("Round 1")
    phone.tap("Menu")
    phone.tap("Past games")
    expect(phone.find("dialog a")).to_have_count(1)
    phone.follow("Game 1")
    phone.sees("How it went")
    phone.visit(f"t/{table.code}/games/2").sees("This game is still being played")

    phone.more().follow("Open a record")
    upload(phone, saved.decode().encode("utf-16"))
    expect(phone.find(".dice-check")).to_have_attribute("data-finding", "fair")


def test_claims_and_doubts_are_marked(night):
    phone = night.device().visit("review")
    upload(phone, b"not a record")
    phone.sees("This file is not a Dudo record.")
    upload(phone, json.dumps(EXAMPLE).encode())
    unfold(phone)
    expect(phone.find(".truth")).to_have_text(["True", "True", "Wrong"])
    # This page has none of the table's style sheets.
    expect(phone.find(".open-cups .lifted-dice").first).to_have_css("display", "flex")
    phone.sees("Dice that counted: 3.")
    phone.sees("This record has no proof of its dice.")
    phone.tap("Next round")
    expect(phone.find(".truth")).to_have_text(["Bluff", "Right"])


def test_a_round_that_a_calza_won_says_so(night):
    rounds = [{"cups": [[2], [2], [3]], "moves": ["2x2", "calza"]}]
    record = {"format": 1, "rules": {"preset": "perudo", "dice": 1}, "players": list("ABC")}
    phone = night.device().visit("review")
    upload(phone, json.dumps(record | {"rounds": rounds}).encode())
    unfold(phone)
    phone.sees("B called calza right")


def test_a_habit_is_named_followed_and_practised_on_ones_own_mistakes(night):
    table = night.extras(["Ana", "Ben", "Caro"], dice=5)
    phone = night.device().sit(table.code, table.tokens["Ana"])
    phone.sees("Ben")
    # At a table of three, Ana twice doubts an opening when she has a true answer.
    ben, caro = [2, 2, 3, 3, 4], [2, 3, 4, 4, 6]
    rounds = [
        {"cups": [ben, [1, 5, 5, 6, 6], caro], "moves": ["1x2", "doubt"]},
        {"cups": [ben, [1, 5, 5, 6], caro], "moves": ["1x1", "1x2", "1x3", "doubt"]},
    ]
    record = {"format": 1, "rules": {}, "players": ["Ben", "Ana", "Caro"], "rounds": rounds}
    for _ in range(2):
        upload(phone.visit("review"), json.dumps(record).encode())
        expect(phone.find(".takeaway b")).to_have_text("You doubt too early.")
    phone.follow("Your progress")
    phone.page.reload()
    expect(phone.find(".accuracies span")).to_have_count(1)
    phone.sees("You doubt too early.")
    check_access(phone)
    phone.tap("Practise this")
    phone.sees("From a game of yours")
    expect(phone.find(".board-seats .name")).to_have_count(3)
    first = phone.cup()
    phone.find(".moves .doubt").press("Enter")
    phone.sees("Not this time")
    phone.button("Next position").press("Enter")
    phone.sees("Doubting · Level 1")
    phone.page.reload()
    phone.sees("From a game of yours")
    assert {len(first), len(phone.cup())} == {4, 5}


def test_a_game_counts_once_towards_progress_though_its_review_was_never_opened(night):
    table = night.extras(["Ana", "Ben"], dice=2)
    phone = night.device().sit(table.code, table.tokens["Ben"])
    table.send(type="start")
    table.play_out()
    phone.sees("Who bluffed?")
    phone.visit("progress").sees("From the one game that you played")
    phone.visit(f"t/{table.code}/games/1").follow("Your progress")
    phone.sees("From the one game that you played")


def test_the_review_opens_on_the_readers_game_and_a_friend_sees_the_same_table(night):
    table = night.extras(["Ana", "Ben"], dice=2)
    phone = night.device().sit(table.code, table.tokens["Ben"])
    table.send(type="configure", roll_seats=True)
    table.send(type="start")
    table.play_out()
    phone.follow("Who bluffed?")
    expect(phone.find(".own-game h2")).to_have_text("Your game")
    expect(phone.find(".own-game > header [data-initial]")).to_have_attribute("data-initial", "B")
    colours = "all => all.map((each) => each.outerHTML)"
    looks = phone.find(".statistics .avatar").evaluate_all(colours)
    assert all(f'data-pattern="{id % 7}"' in "".join(looks) for id in phone.state["seats"])

    friend = night.device().visit(f"t/{table.code}/games/1")
    friend.page.get_by_label("Whose game").select_option(label="Ben")
    expect(friend.find(".own-game h2")).to_have_text("Ben’s game")
    assert friend.find(".statistics .avatar").evaluate_all(colours) == looks
    friend.page.get_by_label("Language").select_option("es")
    expect(friend.find(".own-game h2")).to_have_text("La partida de Ben")
    friend.follow("Inicio")
    friend.find(".home").wait_for()


def test_a_costly_decision_is_explained_and_tried_again_by_keyboard(night):
    phone = night.device().visit("review")
    upload(phone, json.dumps(DUEL | {"helped": True}).encode())
    phone.sees("Played with hints from the coach.")
    expect(phone.find(".costly")).to_have_count(3)
    worst = phone.find(".costly").first
    expect(worst).to_contain_text("Ben bid 2\u00a0fours.")
    expect(worst).not_to_contain_text("parry", ignore_case=True)
    again = worst.get_by_role("button", name="Try again")
    again.press("Enter")
    expect(phone.find("dialog .my-cup .die")).to_have_count(4)
    assert phone.cup() == [1, 1, 3, 3]
    check_access(phone)
    upright = phone.page.viewport_size
    phone.page.set_viewport_size({"width": 740, "height": 360})
    for part in (".claim", ".my-cup", ".place-bid"):
        expect(phone.find(f"dialog {part}")).to_be_in_viewport(ratio=0.9)
    phone.page.set_viewport_size(upright)
    phone.find("dialog .parry").press("Enter")
    phone.sees("Right")
    phone.button("Next mistake").press("Enter")
    phone.sees("2 of ")
    phone.find("dialog .moves").wait_for()
    phone.page.keyboard.press("Escape")
    expect(again).to_be_focused()
    expect(worst).to_contain_text("Ana holds exactly 2\u00a0fours, so a parry is true")
    second = phone.find(".costly").nth(1)
    expect(second.locator(".reason")).to_be_empty()
    second.get_by_role("button", name="Show the answer").click()
    expect(second.locator(".reason")).not_to_be_empty()
    worst.get_by_role("button", name="See the round").press("Enter")
    expect(phone.find(".rounds h2")).to_be_focused()
    expect(phone.find(".judgement")).to_contain_text("Better: Parry")


def test_only_the_dice_that_counted_are_marked(night):
    """Under `may`, the parry of 3x5 leaves one of Ben's aces out."""
    rounds = [{"cups": [[1, 2, 3, 5, 6], [1, 1, 2, 5, 5]], "moves": ["3x5", "parry", "doubt"]}]
    record = EXAMPLE | {"rules": {"preset": "dudo", "parry_aces": "may"}, "rounds": rounds}
    phone = night.device().visit("review")
    upload(phone, json.dumps(record).encode())
    unfold(phone)
    ana, ben = (phone.find(".open-cups li").nth(seat) for seat in (0, 1))
    expect(ana.locator("[data-marked=true]")).to_have_text(["ace,", "five,"])
    expect(ben.locator("[data-marked]")).to_have_count(0)
    for move in (1, 2):
        phone.find(".steps button").nth(move).click()
        expect(ben.locator("[data-marked=true]")).to_have_text(["ace,", "five,", "five,"])
        expect(ana.locator("[data-marked]")).to_have_count(0)


def test_a_changed_record_fails_the_dice_check(night, server):
    table, phone = finished(night)
    path = f"api/tables/{table.code}/games/1"
    with urlopen(f"{server.url}/{path}") as reply:
        honest = reply.read()

    def finding(change):
        record = json.loads(honest)
        change(record)
        phone.page.route(night.root + path, lambda route: route.fulfill(json=record))
        phone.page.reload()
        return phone.find(".dice-check:not([data-finding=checking])").get_attribute("data-finding")

    def turn_a_die(record):
        cup = next(filter(None, record["rounds"][-1]["cups"]))
        cup[0] = cup[0] % 6 + 1

    assert finding(lambda record: None) == "fair"
    assert finding(turn_a_die) == "dice"
    alarm = phone.find(".winner [role=alert]")
    expect(alarm).to_contain_text(f"In round {len(json.loads(honest)['rounds'])},")
    expect(alarm).to_be_in_viewport(ratio=1)
    assert finding(lambda record: record["players"].reverse()) == "seats"
    assert finding(lambda record: record["proof"].update(seed="00" * 32)) == "seed"
    assert finding(lambda record: record["proof"].update(contributions=[])) == "contribution"
    assert finding(lambda record: record.pop("proof")) == "seed"


def test_no_sheet_hides_the_tables_call_or_a_seat(night, server):
    table = night.extras(["Ana", "Juan Sebastián", "Maximiliane", "Francisca"])
    phone = night.device().sit(table.code, table.tokens["Ana"])
    # Whatever the table's own dice, its review is of a game that opens with a blunder.
    blunder = {"cups": [[2, 3, 3, 3, 4]] * 4, "moves": ["5x6", "doubt"]}
    record = EXAMPLE | {
        "rules": {"preset": "dudo"},
        "players": [*table.tokens],
        "rounds": [blunder],
    }
    review = phone.page.request.post(f"{server.url}/api/review", data=record).json()
    phone.page.route("**/games/1/review", lambda route: route.fulfill(json=review))
    phone.visit(f"t/{table.code}/games/1").tap("Try again")
    seats = phone.find("dialog .board-seats li:not(.board-box)")
    expect(seats).to_have_count(4)
    for seat in seats.all():
        expect(seat).to_be_in_viewport(ratio=1)
    table.send(type="start")
    expect(phone.find("dialog .table-call")).to_contain_text("Your turn")
    phone.follow("Back to the table")
    phone.tap("Menu")
    phone.tap("Back to the table")
    phone.play()
