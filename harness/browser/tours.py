"""Tours of every screen, in any language. Each yields (name, device) where there is one to see.

The accessibility test and scripts/screenshots.py both take them.
"""

PACE = 0.25
NAMES = ["Ana", "Ben", "Caro", "Diego", "Eli", "Fermín"]
LONG_NAMES = [
    "Maximiliane Wolkenstein",
    "Juan Sebastián de la Paz",
    "Bo",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
]


def sheet(device, name, opener):
    device.find(opener).first.click()
    device.find("dialog[open]:not(:has([aria-busy]))").wait_for()
    yield name, device
    device.page.keyboard.press("Escape")


def revealing(name, table, *devices, call="doubt"):
    """Holds a reveal at its verdict."""
    for device in devices:
        device.stop_time()
    table.play(call)
    for number, device in enumerate(devices):
        device.find(".reveal").wait_for()
        while not device.find(".stamp").count():
            device.page.clock.run_for(120)
        yield f"{name}-{'tv' if number else 'phone'}", device
        device.page.clock.resume()


def seated(night, table, name):
    phone, screen = night.device(), night.device()
    for device in (phone, screen):
        device.page.clock.install()
    screen.visit(f"t/{table.code}/tv").find(".top-bar .quiet").click()
    return phone.sit(table.code, table.tokens[name]), screen


def game_night(night):
    """Four people and two bots in the middle of a round, with Caro to answer."""
    table = night.extras(["Ana", "Ben", "Diego", "Caro"])
    table.send(type="add_bot")
    table.send(type="add_bot")
    table.send(type="start")
    table.play("5x6", "doubt", "5x6", "doubt", "1x3", "2x3", "3x4")
    return seated(night, table, "Caro")


def outside(night):
    phone = night.device().visit()
    phone.find(".home").wait_for()
    yield "home", phone
    yield from sheet(phone, "solo-setup", ".game-in-force")
    yield from sheet(phone, "friends", ".ways-in > :nth-child(2)")
    phone.more()
    yield "more", phone
    yield from sheet(phone, "shared-screen", ".menu ~ .menu > :nth-child(2)")
    table = night.extras(NAMES[:3])
    phone.visit(f"t/{table.code}").find("input").fill("ana")
    phone.page.keyboard.press("Enter")
    phone.find(".problem:not(:empty)").wait_for()
    yield "join-name-taken", phone
    phone.visit("t/NOPE").find(".code-form").wait_for()
    yield "unknown-table", phone


def two_players(night):
    table = night.extras(NAMES[:2], dice=2)
    phone, screen = seated(night, table, "Ana")
    table.send(type="start")
    table.play("1x2", "2x3")
    phone.find(".moves[data-mine=true]").wait_for()
    yield "two", phone
    yield from revealing("two-reveal", table, phone)
    table.play("1x4")
    phone.find(".polite").wait_for()
    yield "polite", phone
    table.play_out()
    phone.find(".dice-check:not([data-finding=checking])").wait_for()
    yield "over", phone
    yield "over-tv", screen


def six_players(night):
    table = night.extras(NAMES[:4])
    table.send(type="add_bot")
    table.send(type="add_bot", level="hard")
    phone, screen = seated(night, table, "Ana")
    yield "lobby", phone
    yield "lobby-tv", screen
    yield from sheet(phone, "settings", ".terms .button:last-child")
    table.send(type="configure", hints=True, clock=600)
    phone.sit(table.code, table.tokens["Diego"])
    table.send(type="start")
    table.play("1x2", "2x4", "parry")
    phone.find(".odds").click()
    yield "six", phone
    yield "six-tv", screen
    yield from sheet(phone, "menu", ".top-bar > button")
    yield from sheet(phone, "rules", ".top-bar > button:last-child")
    yield from revealing("six-reveal", table, phone, screen)


def twelve_players(night):
    names = LONG_NAMES + NAMES + ["Gabi", "Hugo"]
    table = night.extras(names, preset="perudo")
    phone, screen = seated(night, table, "Ana")
    table.send(type="start")
    table.play("9x3", "12x4", "7x1", "15x6")
    table.hang_up("Ben")
    phone.find(".moves[data-mine=true]").wait_for()
    yield "twelve", phone
    yield "twelve-tv", screen
    yield from revealing("twelve-reveal", table, phone, screen, call="calza")


def thirty_players(night):
    names = LONG_NAMES + [f"{NAMES[n % 6]} {n}" for n in range(26)]
    table = night.extras(names, dice=10, supply="unlimited")
    phone, screen = seated(night, table, names[4])
    yield "thirty-lobby-tv", screen
    table.send(type="start")
    table.play("1x2", "parry", "3x4", "4x4")
    phone.find(".moves[data-mine=true]").wait_for()
    yield "thirty", phone
    yield from sheet(phone, "thirty-players", ".folded button")


def crowds(night):
    """A cup of twenty dice, and a hundred cups lifted at once."""
    table = night.extras(NAMES[:2], dice=10, supply="unlimited")
    phone = night.device()
    phone.page.clock.install()
    table.send(type="start")
    table.play("1x1", *["parry", "low"] * 10, "doubt", "1x2")
    phone.sit(table.code, table.tokens["Ben"]).find(".grouped").wait_for()
    yield "big-cup", phone
    table = night.extras(NAMES[:2], preset="liars")
    table.add_bots(98)
    phone.sit(table.code, table.tokens[table.host])
    table.send(type="start")
    table.play("160x4")
    phone.find(".claim .bid").wait_for()
    yield from revealing("hundred-reveal", table, phone)


def sharing(night):
    table = night.extras(NAMES[:3])
    phone = night.device().sit(table.code, *table.tokens.values())
    table.send(type="start")
    phone.find(".curtain").wait_for()
    yield "curtain", phone
    table.send(type="pause")
    watcher = night.device().visit(f"t/{table.code}?watch")
    watcher.find(".sidelines").wait_for()
    yield "spectator-paused", watcher


def interruptions(night):
    table = night.extras(NAMES[:2], dice=1)
    table.add_bots(6)
    table.send(type="configure", hints=True)
    phone = night.device().sit(table.code, table.tokens["Ben"])
    yield "lobby-guest", phone
    table.send(type="start")
    table.play("1x4")
    phone.find(".odds").click()
    table.hang_up("Ana")
    phone.find(".presence[data-person=true]").wait_for()
    yield "eight-polite", phone
    night.device().visit(f"t/{table.code}?watch=Ana")
    phone.find(".notice .button").first.wait_for()
    yield "seat-request", phone
    phone.context.set_offline(True)
    phone.find(".alarm").wait_for()
    yield "offline", phone


def coming_back(night):
    table = night.extras(NAMES[:4])
    host = night.device().sit(table.code, table.tokens["Ana"])
    for name in NAMES[1:4]:
        table.hang_up(name)
    host.until(lambda: sum(player["present"] for player in host.state["players"]) == 1)
    guest = night.device().visit(f"t/{table.code}")
    guest.find(".returners").wait_for()
    yield "join-again", guest
    guest.find(".returners button").first.click()
    guest.find(".notice").wait_for()
    yield "asking", guest
    night.device().visit(f"t/{table.code}").find(".returners button").last.click()
    host.find(".askers .quiet").wait_for()
    yield "askers", host


def small_sheets(night):
    table = night.extras(NAMES[:2], dice=2)
    phone = night.device().sit(table.code, table.tokens["Ana"])
    yield from sheet(phone, "add-person", ".more-players button")
    table.send(type="start")
    table.play_out()
    table.send(type="start")
    table.play("2x6", "doubt", "1x2")
    phone.find(".claim .bid").wait_for()
    yield from sheet(phone, "last-reveal", ".top-bar > button:nth-last-child(3)")
    # By their places in the host's menu, since the tours run in any language.
    places = {"invite": 1, "history": 2, "past-games": 4, "stop": 8, "leave": 9}
    for name, place in places.items():
        phone.find(".top-bar > button").first.click()
        yield from sheet(phone, name, f".menu > :nth-child({place + 1})")
    for name, place in {"hand-host": 2, "move-seat": 1}.items():
        phone.find(".top-bar > button").first.click()
        phone.find(".menu > button").first.click()
        yield from sheet(phone, name, f"dialog .roster ~ button:nth-last-child({place})")
    table.hang_up(NAMES[1])
    stranger = night.device().visit(f"t/{table.code}?watch")
    yield from sheet(stranger, "recover", ".sidelines .quiet")
    stranger.visit(f"t/{table.code}?watch={NAMES[1]}")
    phone.find(".top-bar > button").first.click()
    phone.find(".menu > button").first.click()
    phone.find(".roster .icon-button").last.click()
    phone.find("dialog .askers").wait_for()
    yield "request-and-removal", phone


def learning(night):
    phone = night.device().visit()
    phone.find(".ways-in button").first.click()
    phone.find(".offer").wait_for()
    yield "first-game", phone
    phone.more().find(".menu button").first.click()
    phone.find("dialog .main").wait_for()
    yield "lessons", phone
    phone.find("dialog .main").click()
    phone.play()
    phone.find("[data-cue=doubt]").wait_for()
    yield "lesson", phone


def reviewing(night):
    phone = night.device().visit("review")
    phone.find(".message-page .main").wait_for()
    yield "open-record", phone
    table = night.extras([*NAMES[:2], LONG_NAMES[0]], dice=2)
    table.send(type="start")
    table.play("1x2", "parry", "1x4", "2x5", "doubt")
    table.play_out()
    phone.visit(f"t/{table.code}/games/1").find("[data-finding=consistent]").wait_for()
    yield "review", phone
    for fold in phone.find("summary").all():
        fold.click()
    yield "review-unfolded", phone
    habits = {"doubts_early": 3, "bids_low": 2}
    played = {"preset": "dudo", "decisions": 12, "habits": habits}
    phone.prefers(reviewed=[played | {"id": str(n), "accuracy": 55 + 3 * n} for n in range(14)])
    phone.visit("progress").find(".accuracies").wait_for()
    yield "progress", phone


TOURS = [
    outside,
    two_players,
    six_players,
    twelve_players,
    thirty_players,
    crowds,
    sharing,
    interruptions,
    small_sheets,
    coming_back,
    learning,
    reviewing,
]
