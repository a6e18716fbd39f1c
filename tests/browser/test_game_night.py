"""Whole games, in each of the ways to play."""

from playwright.sync_api import expect

from harness.browser.device import LAPTOP, play_out


def change_rules(host, dice):
    host.tap("Change rules")
    host.page.get_by_label("Dice each").select_option(str(dice))
    host.tap("Done")


def test_three_phones_and_a_shared_screen_play_a_game_and_a_rematch(night):
    screen = night.device(viewport=LAPTOP).more()
    assert not screen.page.evaluate("isSecureContext")
    screen.tap("Shared screen")
    screen.tap("Open a new table")
    code = screen.find(".ticket .code").inner_text()
    screen.find(".ticket img[src*=path]").evaluate("picture => picture.decode()")
    phones = [night.device().join(code, name) for name in ("Ana", "Ben", "Caro")]
    for device in (screen, *phones[1:]):
        device.sees("Waiting for Ana to press Start")
    phones[1].sees("After the game, all cups are shown.")
    change_rules(phones[0], dice=2)
    screen.sees("Everyone starts with 2 dice")

    for game, button in enumerate(("Start", "Rematch"), start=1):
        for phone in phones:
            phone.has_contributed(game)
        phones[0].tap(button)
        for phone in phones:
            expect(phone.find(".my-cup .die")).to_have_count(2)
            assert phone.cup() == phone.state["cup"]
        screen.sees("’s turn")
        assert not screen.find(".die").count()
        play_out(phones)
        screen.find(".over").wait_for()
        state = screen.state
        winner = next(p for p in state["players"] if p["id"] == state["seats"][state["winner"]])
        screen.sees(f"{winner['name']} wins!")
        expect(screen.find(".standings-board .who small").first).to_contain_text(f"{game} game")
        for phone in phones:
            expect(phone.find(".dice-check")).to_have_attribute("data-finding", "fair")


def test_one_tap_starts_a_game_against_bots(night):
    phone = night.device().visit()
    phone.tap("Play against bots")
    expect(phone.find(".my-cup .die")).to_have_count(5)
    expect(phone.page.get_by_role("img", name="bot", exact=True)).to_have_count(3)
    phone.page.go_back()
    phone.follow("Against bots · in play")
    phone.find(".my-cup").wait_for()


def test_a_passed_phone_never_shows_the_wrong_cup(night):
    phone = night.device()
    code = phone.host("Ana")
    phone.tap("Add a player on this phone")
    phone.page.get_by_label("Their name").fill("Ben")
    phone.tap("Add player")
    other = night.device().join(code, "Caro")
    change_rules(phone, dice=3)
    # Notes every cup that is ever drawn, however briefly, and whose turn was shown with it.
    phone.page.evaluate("""() => {
      window.drawn = new Set();
      new MutationObserver(() => {
        const dice = [...document.querySelectorAll(".my-cup .die")].map((die) => die.dataset.face);
        const turn = document.querySelector(".seat[aria-current=true] .name")?.textContent;
        const step = document.querySelector(".table-screen").dataset.step;
        if (dice.length) drawn.add(`${step} ${turn} ${dice.join("")}`);
      }).observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")
    phone.tap("Start")

    lifted = set()
    while True:
        phone.until(lambda: phone.find(".over, .curtain").count() or other.on_turn())
        if phone.find(".over").count():
            break
        if not phone.find(".curtain").count():
            other.play_briskly()
            continue
        assert phone.cup() == []
        phone.tap("I am")
        hand = max(phone.states.values(), key=lambda state: (state["step"], len(state["legal"])))
        name = next(p["name"] for p in hand["players"] if p["id"] == hand["me"])
        lifted.add(f"{hand['step']} {name} {''.join(map(str, hand['cup']))}")
        phone.play_briskly()
    assert {each.split()[1] for each in lifted} == {"Ana", "Ben"}
    assert set(phone.page.evaluate("[...drawn]")) == lifted


def test_a_whole_game_by_keyboard(night):
    laptop = night.device(viewport=LAPTOP).prefers(rules={"preset": "dudo", "dice": 2}).visit()
    keys = laptop.page.keyboard

    def reach(selector, key="Enter"):
        laptop.find(selector).wait_for()
        for _ in range(40):
            if laptop.page.evaluate(
                "selector => document.activeElement.matches(selector)", selector
            ):
                return keys.press(key)
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    reach(".game-in-force")
    reach(".sheet .field + .setting select", "Home")  # one bot
    reach(".sheet .main")
    laptop.sees("D Doubt")
    assert "Calza" not in laptop.find(".side").inner_text()
    tabbed = False
    while laptop.until(lambda: laptop.find(".over, .moves[data-mine=true]").count()):
        if laptop.find(".over").count():
            break
        step = laptop.step()
        if not laptop.find(".claim .bid").count():
            keys.press("6")
            keys.press("ArrowUp")
            expect(laptop.find(":focus")).to_have_text("Bid 2 sixes")
            keys.press("Enter")
        elif tabbed:
            keys.press("d")
        else:
            tabbed = True
            reach(".moves .doubt")
        expect(laptop.find(".table-screen")).not_to_have_attribute("data-step", str(step))
    assert len(laptop.state["seats"]) == 2
    expect(laptop.page.get_by_role("log")).to_contain_text("win")
    reach(".over .main")
    laptop.sees("Round 1")


def test_the_lesson_teaches_each_move(night):
    phone = night.device().visit()
    phone.page.evaluate("""localStorage["dudo.rules"] = '{"preset": "perudo", "dice": 2}'""")
    phone.visit().sees("Perudo")
    phone.more().tap("Learn to play")
    phone.tap("Dudo Bid on your own cup")
    for lesson, button in [
        ("The last player with dice wins. A bid is about your own cup only", "Bid 2 threes"),
        ("A doubt lifts that cup", "Doubt"),
        ("Neither may fall", "Bid 1 four"),
        ("aces are wild", "Bid 2 fives"),
        ("may be a lie", "Bid 3 sixes"),
        ("up to the three that you started with", "Bid 1 two"),
        ("exactly one five", "Parry can win a die"),
        ("the round is polite", "Bid 2 fours"),
    ]:
        phone.sees(lesson)
        phone.tap(button)
    phone.sees("You win!")
    phone.tap("Play against bots")
    expect(phone.find(".my-cup .die")).to_have_count(5)
    assert phone.state["rules"]["preset"] == "dudo"
