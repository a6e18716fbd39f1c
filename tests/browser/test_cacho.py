"""Cacho, and calza out of turn: who is shown which cup, and who wins a race."""

from playwright.sync_api import expect

from harness.browser.device import LAPTOP
from tests.browser.checks import check_access

# Keeps a page's moves on the way until `deliver()`, as a slow network would, and counts its buzzes.
SLOW_LINE = """{
  const send = WebSocket.prototype.send, held = [];
  WebSocket.prototype.send = function (text) {
    if (window.slow && JSON.parse(text).type === "move") held.push(() => send.call(this, text));
    else send.call(this, text);
  };
  window.deliver = () => { window.slow = false; for (const each of held.splice(0)) each(); };
  window.buzzes = 0;
  navigator.vibrate = () => buzzes++;
}"""


def cups_at_seats(device):
    return device.find("[data-seat]").evaluate_all(
        """seats => seats.map((seat) =>
          [...seat.querySelectorAll('.dice-count .die')].map((die) => +die.dataset.face))"""
    )


def arrows(device):
    """For each seat, whether its arrow is at its right or its left."""
    return device.find(".way").evaluate_all(
        """all => all.map((way) =>
          way.offsetLeft > way.parentElement.offsetWidth / 2 ? '>' : '<').join('')"""
    )


def places(device, selector):
    return device.find(selector).evaluate_all("all => all.map((b) => b.getBoundingClientRect())")


def test_cacho_on_three_phones_and_a_shared_screen(night):
    table = night.extras(["Ana", "Ben", "Caro"], preset="cacho")
    phones = [night.device().sit(table.code, token) for token in table.tokens.values()]
    ana, ben, caro = phones
    tv = night.device(viewport=LAPTOP).visit(f"t/{table.code}/tv")
    table.send(type="start")

    tv.page.get_by_role("img", name="Play goes clockwise").wait_for()
    ben.sees("Ana opens")
    assert arrows(ben) == ">>>"
    buttons = places(ben, ".calls .button, .place-bid")
    with tv.glimpses(".banner", "Ana reverses"):
        ana.play("reverse")
    ben.page.get_by_role("img", name="Play goes anticlockwise").wait_for()
    assert arrows(ben) == "<<<"
    ana.play()

    passed = table.send("Caro")["cup"]
    caro.play("paso")
    for screen in (ben, tv):
        expect(screen.find(".claim")).to_contain_text("Caro saysPaso")
        expect(screen.find("[data-seat='2'] .bubble")).to_have_text("Paso")
    expect(ben.find(".calls [aria-disabled=false]")).to_have_text(["Doubtthe paso"])
    assert places(ben, ".calls .button, .place-bid") == buttons
    assert not ben.find(".my-cup [data-marked]").count()
    ben.play("doubt")
    tv.tap("Last reveal")
    expect(tv.find("dialog .verdict")).to_contain_text("Caro said paso")
    shown = tv.find("dialog .die").evaluate_all("dice => dice.map((die) => +die.dataset.face)")
    assert shown == passed
    tv.tap("Close")

    with tv.glimpses(".banner", "Obligo"):
        table.down_to_one_die("Ana")
    for screen in (ben, caro):
        expect(screen.find(".my-cup")).to_contain_text("Nobody sees a die until Ana chooses")
    tv.sees("Ana chooses")
    ana.sees("You choose")
    assert not any(each.find(".seats .die, .my-cup .die").count() for each in (*phones, tv))
    check_access(ana)
    ana.play("open")
    ben.page.reload()
    for screen in (*phones, tv):
        expect(screen.find(".polite")).to_contain_text("Open obligo")
    views = [cups_at_seats(each) for each in phones]
    assert cups_at_seats(tv) == [[], [], []]
    assert [each.state["cup"] for each in phones] == [[], [], []]
    ben.tap("Shut the cup")
    expect(ben.find(".seats .die, .my-cup .die")).to_have_count(0)
    ben.button("Hold to peek").hover()
    ben.page.mouse.down()
    ben.until(lambda: cups_at_seats(ben) == views[1])
    ben.page.mouse.up()
    expect(ben.find(".seats .die, .my-cup .die")).to_have_count(0)
    face = views[0][1][0]
    table.play(f"1x{face}", "doubt")  # true, since Ben holds one
    cups = table.send()["last_reveal"]["cups"]
    assert views == [[[] if at == own else cups[at] for at in range(3)] for own in range(3)]

    ben.tap("Leave the cup open")
    table.down_to_one_die("Ben")
    ben.play("closed")
    for screen in (*phones, tv):
        expect(screen.find(".polite")).to_contain_text("Closed obligo")
        assert cups_at_seats(screen) == [[], [], []]
    expect(caro.find(".my-cup")).to_have_text("Only players with one die see their cup.")
    held = [each.cup() for each in phones]
    ben.play()
    ana.play("doubt")
    assert held == [*table.send()["last_reveal"]["cups"][:2], []]


def test_an_open_round_of_six_on_a_passed_phone(night):
    table = night.extras(["Ana", "Ben", "Caro", "Dani", "Eva", "Fede"], preset="cacho")
    table.send(type="start")
    table.down_to_one_die("Ana")
    phone = night.device().sit(table.code, table.tokens["Ana"], table.tokens["Ben"])
    phone.tap("I am Ana")
    phone.button("Open All see").wait_for()
    phone.page.keyboard.press("o")
    phone.sees("In the other cups")  # Her turn goes on, so the curtain stays up.
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    phone.sees("Ana keeps the phone")
    for name in ("Ana", "Ben"):
        phone.button(f"I am {name}").wait_for()
        assert not phone.find(".dice-count .die, .my-cup").count()
        assert "Ben: " not in phone.page.content()
        phone.tap(f"I am {name}")
        phone.find(".my-cup").wait_for()
        own = table.send(name)
        assert cups_at_seats(phone) == own["seen"]
        assert [bool(cup) for cup in own["seen"]] == [seat != own["you"] for seat in range(6)]
        if name == "Ben":
            dice = places(phone, ".dice-count .die")
            assert all(die["width"] >= 18 and die["right"] <= 360 for die in dice)
            claim, cup = places(phone, ".claim, .my-cup")
            assert max(die["bottom"] for die in dice) <= claim["top"]
            assert claim["bottom"] <= cup["top"]
            assert phone.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
            check_access(phone)
        phone.play()
    phone.sees("Every cup on this phone is shut")
    assert not phone.find(".dice-count .die, .my-cup").count()


def test_calza_races_a_bid(night):
    table = night.extras(["Ana", "Ben", "Caro", "Dani", "Eva"], preset="perudo", calza_by="others")
    ben, eva = night.device(), night.device(settling=True)
    eva.page.clock.install()
    for phone, name in ((ben, "Ben"), (eva, "Eva")):
        phone.context.add_init_script(SLOW_LINE)
        phone.sit(table.code, table.tokens[name])
    eva.find("h1").click()  # A page that was never touched would not buzz anyway.
    table.send(type="start")
    table.play("1x2")
    calza = eva.find(".calza[aria-disabled=false]")
    calza.wait_for()
    assert not eva.on_turn()
    assert "Your turn" not in eva.page.title() + eva.find("#app").inner_text()
    expect(ben.find(".calza")).to_have_attribute("aria-disabled", "true")

    # The bid reaches the server first.
    eva.page.evaluate("slow = true")
    calza.click()
    ben.play()
    with eva.glimpses(".toasts", "Ben was first: 1\u00a0three."):
        eva.page.evaluate("deliver()")

    # The next bid reaches the phone just before the tap, and before the key.
    eva.stop_time()
    for move, told, press in (
        ("2x3", "Caro was first", lambda: calza.click(force=True)),
        ("3x3", "Dani was first", lambda: eva.page.keyboard.press("c")),
    ):
        assert eva.page.evaluate("buzzes") == 0
        eva.page.clock.run_for(600)
        table.play(move)
        expect(eva.find(".table-screen")).to_have_attribute("data-step", str(table.send()["step"]))
        eva.page.clock.run_for(300)
        press()
        expect(eva.find(".toasts")).to_contain_text(told)
        if move == "2x3":  # The second half of a double tap comes after the wait, and is no call.
            eva.page.clock.run_for(220)
            expect(eva.find(".calza")).not_to_have_attribute("data-settling", "")
            press()
    assert eva.page.evaluate("buzzes") == 1  # now it is her turn
    assert table.send()["round"] == 1

    # The call reaches the server first, from a phone that two others share.
    table.play("4x3", "5x3")
    eva.context.close()
    shared = night.device().sit(table.code, table.tokens["Ana"], table.tokens["Dani"])
    expect(shared.find(".callers [aria-disabled=false]")).to_have_text(["Dani"])
    assert not shared.find(".curtain, .my-cup").count()
    ben.page.evaluate("slow = true")
    ben.tap("Bid 5 fours")
    shared.find(".callers").get_by_text("Dani").click()
    ben.sees("Round 2")
    with ben.glimpses(".toasts", "Dani was first: Calza."):
        ben.page.evaluate("deliver()")
    state = table.send()
    assert (state["last_reveal"]["caller"], state["moves"]) == (3, [])

    # The cup on turn is covered before anyone says who they are.
    table.play("1x2", "1x3")
    shared.tap("I am Ana")
    shared.tap("Calza Who calls it?")
    expect(shared.find(".callers [aria-disabled=false]")).to_have_text(["Dani"])
    assert not shared.find(".my-cup").count()


def test_an_open_round_of_seven_keeps_its_dice_and_its_label(night):
    table = night.extras(list("ABCDEFG"), preset="cacho")
    table.send(type="start")
    table.down_to_one_die("A")
    table.play("open", "2x3")
    phone = night.device(locale="es-CL").sit(table.code, table.tokens["B"])
    expect(phone.find(".polite")).to_match_aria_snapshot(
        "- paragraph: Obligo abierto Sin comodines."
    )

    def check_room():
        dice, (claim, cup) = places(phone, ".dice-count .die"), places(phone, ".claim, .my-cup")
        assert min(die["width"] for die in dice) >= 18
        assert max(die["bottom"] for die in dice) <= claim["top"] < claim["bottom"] <= cup["top"]

    check_room()
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    check_room()
