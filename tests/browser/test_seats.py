"""Keeping a seat: on a passed phone, through the review, and on a new device."""

from playwright.sync_api import expect

from tests.browser.test_table import menu

SIDEWAYS = {"width": 844, "height": 390}


def test_a_curtain_falls_on_every_interruption(night):
    table = night.extras(["Ana", "Quin", "Rosa", "Sam"])
    shared = [table.tokens[name] for name in ("Quin", "Rosa", "Sam")]
    phone = night.device().sit(table.code, *shared)
    ids = {each["name"]: each["id"] for each in table.send(type="start")["players"]}
    table.play("low")

    def pause():
        table.send(type="pause")
        phone.sees("The host has paused")
        table.send(type="resume")

    def go_offline():
        phone.context.set_offline(True)
        phone.sees("Reconnecting")
        assert phone.cup() == []
        phone.context.set_offline(False)

    for interrupt in [
        pause,
        go_offline,
        lambda: phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: (phone.tap("Menu"), phone.tap("Close")),
        lambda: table.send(type="remove", player=ids["Rosa"]),
        lambda: table.send(type="remove", player=ids["Sam"]),
        phone.page.reload,
    ]:
        phone.tap("I am Quin")
        phone.until(phone.cup)
        interrupt()
        expect(phone.button("I am Quin")).to_be_enabled()
        assert phone.cup() == []

    table.send(type="stop")
    table.send(type="start")
    phone.until(phone.cup)  # The phone is Quin's own from the next game on.


def test_no_second_tap_lands_on_what_the_first_brought_up(night):
    table = night.extras(["Quin", "Rosa", "Sam", "Tom"])
    phone = night.device(viewport=SIDEWAYS, has_touch=True, settling=True)
    # Longer than for people, so that a slow machine's second tap is still a second tap.
    phone.context.add_init_script(
        """const slow = new CSSStyleSheet();
        slow.replaceSync(":root { --settle-ms: 1000 !important }");
        document.adoptedStyleSheets = [slow];"""
    )
    phone.sit(table.code, table.tokens["Quin"], table.tokens["Rosa"])
    phone.double_tap(phone.button("Remove Sam"))
    phone.sees("Remove Sam from the table?")
    phone.double_tap(phone.find(".removal .danger"))
    phone.sees("3 players")
    assert not phone.find(".removal").count()

    table.send(type="start")
    table.play("low")
    phone.double_tap(phone.button("I am Rosa"))
    assert phone.until(phone.cup)
    step = table.send()["step"]
    table.play("low", "low")
    phone.sees("Pass the phone to Quin")  # A move made elsewhere drops the curtain too.
    phone.tap("I am Quin")
    phone.double_tap(phone.find(".parry"))
    phone.sees("Pass the phone to Rosa")
    assert (phone.cup(), table.send()["step"]) == ([], step + 3)


def test_a_reader_of_the_review_stays_and_is_called_back(night):
    table = night.extras(["Ana", "Ben"], dice=1)
    table.send(type="start")
    table.play_out()
    table.hang_up("Ben")
    phone = night.device().sit(table.code, table.tokens["Ben"])
    phone.follow("Who bluffed?")
    phone.find(".report").wait_for()
    phone.page.reload()
    phone.find(".report").wait_for()
    phone.until(lambda: all(each["present"] for each in table.send()["players"]))
    assert not phone.find(".notice").count()

    state = table.send(type="start")
    if state["legal"]:
        phone.sees("Game 2 has started.")
        table.play("low")
    phone.sees("Your turn")
    expect(phone.page).to_have_title("Your turn")
    phone.follow("Back to the table")
    phone.until(phone.on_turn)

    table.send(type="pause")
    table.hang_up("Ana")
    phone.sees("Ana is not connected, so any player can resume.")
    phone.tap("Resume")
    phone.until(phone.on_turn)


def test_a_new_phone_gets_every_seat_of_a_shared_one(night):
    old = night.device()
    code = old.host("Ana")
    old.tap("Table settings")
    old.page.get_by_label("Lock the table").click()
    old.tap("Done")
    old.tap("Add a player on this phone")
    old.page.get_by_label("Their name").fill("Ben")
    old.tap("Add player")
    old.sees("2 players")
    old.tap("Table settings")
    old.page.get_by_label("Lock the table").click()
    old.tap("Done")

    guest = night.device()
    older_tab = guest.context.new_page()
    older_tab.goto(f"{guest.root}t/{code}")
    older_tab.get_by_label("Your name").wait_for()
    guest.join(code, "Caro")
    older_tab.locator(".lobby").wait_for()
    older_tab.close()
    menu(old, "Players")
    old.tap("Choose another host")
    old.tap("Make Caro the host")
    guest.sees("when everyone is here")
    old.visit()
    guest.visit()

    new = night.device().visit(f"t/{code}?watch")
    new.find(".roster li").filter(has_text="Ben").get_by_role("button").click()
    expect(new.page.get_by_role("checkbox", name="Ana")).to_be_checked()
    new.tap("Ask for these 2 seats")
    new.sees("Nobody who can let you in as Ben and Ana is connected.")
    guest.visit(f"t/{code}").tap("Menu")
    guest.sees("Someone asks to come back as Ben and Ana.")
    new.tap("Cancel")
    expect(guest.find(".notice")).to_have_count(0)
    menu(new, "Get my seat back")
    new.tap("Ask for these 2 seats")
    guest.tap("Let in")
    expect(new.find(".roster li").filter(has_text="on this phone")).to_have_count(2)


def test_a_name_asks_for_the_live_seat_and_never_for_one_that_was_left(night):
    table = night.extras(["Ana", "Ben", "Caro"])
    table.send(type="remove", player=table.send(type="start")["seats"][1])
    table.add("Ben")
    live = table.send("Ben")["me"]
    table.hang_up("Ben")
    phone = night.device().visit(f"t/{table.code}?watch")
    menu(phone, "Players")
    expect(phone.button("That’s me")).to_have_count(1)
    phone.visit(f"t/{table.code}?watch=ben")
    assert [each["player"] for each in phone.until(lambda: table.send()["requests"])] == [live]


def test_a_passed_phone_shows_the_clock_and_hands_a_seat_to_a_bot(night):
    table = night.extras(["Ana", "Ben", "Caro"])
    table.send(type="configure", clock=600)
    phone = night.device()
    phone.page.clock.install()
    phone.sit(table.code, table.tokens["Ben"], table.tokens["Caro"])
    table.send(type="start")
    table.play("1x2", "1x3")
    phone.sees("Pass the phone to Caro")
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 + 120)
    expect(phone.find(".curtain .seconds")).to_contain_text("7:")
    phone.tap("I am Caro")
    assert phone.find(".moves .seconds").inner_text().startswith("7:")
    menu(phone, "Let a bot play for Ben")
    phone.until(lambda: table.send()["players"][1]["stand_in"] == "away")
