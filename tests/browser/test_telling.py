"""The screen says what is so."""

import json

from playwright.sync_api import expect

from tests.browser.test_review import EXAMPLE, upload


def test_a_latecomer_is_told_the_winner_the_new_rules_and_who_moved(night):
    table = night.extras(["Ana", "Eva"], dice=1)
    table.send(type="start")
    late = night.device().join(table.code, "Luz")
    table.play("1x2")
    table.play("doubt")
    winner = table.send()["winner"]
    late.find(".winner").wait_for()
    late.sees(f"{['Ana', 'Eva'][winner]} wins!")

    table.send(type="configure", rules={"preset": "perudo", "dice": 1, "calza": False})
    late.sees("New rules for the next game Perudo: bid on the whole table · Without calza")
    late.page.reload()
    late.sees(f"Game 1: {['Ana', 'Eva'][winner]} wins!")
    with late.glimpses(".banner", "New rules"):
        table.send(type="start")

    table.send(type="hand_to_bot", player=table.send()["me"])
    late.sees("A bot (for Ana) claims at least")


def test_with_an_empty_box_parry_says_how_it_can_win(night):
    table = night.extras(["Ana", "Ben"], supply="box")
    phone = night.device().sit(table.code, table.tokens["Ben"])
    table.send(type="start")
    table.play("1x2")
    note = phone.find(".parry small")
    expect(note).to_have_text("a die only if true and doubted")
    inner, outer = note.bounding_box(), phone.find(".moves .parry").bounding_box()
    for start, size in (("x", "width"), ("y", "height")):
        assert outer[start] <= inner[start] <= outer[start] + outer[size] - inner[size]


def test_a_cup_that_the_record_does_not_hold_is_remembered_over_a_reload(night):
    table = night.extras(["Ana", "Ben"], dice=2)
    phone = night.device()

    def bend(socket):
        def pass_on(text):
            message = json.loads(text)
            if message.get("round") == 1:
                message["cup"] = [die % 6 + 1 for die in message["cup"]][:1]
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    phone.page.route_web_socket("**/socket", bend)
    phone.sit(table.code, table.tokens["Ana"])
    table.send(type="start")
    phone.until(phone.cup)
    table.play_out()
    phone.page.reload()
    phone.sees("In round 1, this device showed other dice for Ana")
    phone.follow("Who bluffed?")
    expect(phone.find(".report [role=alert]")).to_be_in_viewport(ratio=1)


def test_an_old_game_stays_on_the_home_page_even_while_the_server_is_away(night):
    visits = []
    for number in range(7):
        table = night.extras(["Ana", "Ben"], dice=3)
        if number == 0:
            table.send(type="start")
            running = table.code
        visits.insert(0, {"code": table.code, "tokens": [table.tokens["Ana"]], "pledges": {}})
    phone = night.device().visit()
    phone.page.evaluate("all => localStorage.setItem('dudo.tables', all)", json.dumps(visits))
    rows = phone.visit().find(".my-tables a")
    expect(rows.first).to_have_text(f"{running} · in playRound 1 · Ana (3), Ben (3)")

    phone.page.route("**/api/**", lambda route: route.abort())
    phone.visit().sees("The server cannot be reached.")
    phone.tap("5 more tables")
    expect(phone.find("dialog a")).to_have_count(7)
    expect(phone.find("dialog a").first).to_contain_text("Dudo · Round 1 · ")


def test_a_fault_in_a_file_is_placed_in_the_readers_language(night):
    phone = night.device(locale="es-CL").visit("review")
    rounds = [{**EXAMPLE["rounds"][0], "moves": ["3x3", "2x3"]}]
    upload(phone, json.dumps(EXAMPLE | {"rounds": rounds}).encode())
    expect(phone.find(".problem")).to_have_text(
        "Ronda 1, jugada 2: Esta apuesta no supera a la anterior."
    )
