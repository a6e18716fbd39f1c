"""Tours for pictures only: the tests of these screens check their accessibility themselves."""

from harness.browser.tours import LONG_NAMES, NAMES, seated, sheet


def standings(night):
    table = night.extras([*NAMES[:2], LONG_NAMES[0]], dice=1)
    for _ in range(3):
        table.send(type="start")
        table.play_out()
    phone, screen = seated(night, table, "Ana")
    screen.find(".chart").wait_for()
    yield "standings-tv", screen
    phone.find(".onward button").first.click()
    phone.find(".ranked").first.click()
    yield "standings", phone
    phone.find(".sheet-body > .button").last.click()
    phone.find("dialog h3").wait_for()
    yield "books", phone
    phone.find(".sheet-body > .button").first.click()
    phone.find("dialog .main").click()
    phone.find(".knockout button").first.click()
    yield "real-cups", phone
    phone.visit(f"t/{table.code}/standings").find(".chart").wait_for()
    yield "standings-page", phone
    phone.visit().find(".my-tables").wait_for()
    yield "home-with-a-table", phone


def tournament(night):
    api = night.extras(NAMES[:1])
    plan = {"name": "Jueves", "rounds": 1, "final": 0, "table_size": 3, "real_cups": True}
    opened = api.post("api/tournaments", plan)
    path, token = f"api/tournaments/{opened['code']}", opened["token"]
    me = api.post(f"{path}/players", {"name": "Ana"})

    def order(**order):
        return api.post(f"{path}/orders", {"token": token, "order": order})

    def both(name, ready):
        phone.visit(f"n/{opened['code']}").find(ready).first.wait_for()
        yield f"tournament-{name}", phone
        screen.visit(f"n/{opened['code']}/tv").find(ready).first.wait_for()
        yield f"tournament-{name}-tv", screen

    order(type="add_names", text="\n".join(NAMES[1:] + LONG_NAMES[:3]))
    phone, screen = night.device(), night.device()
    phone.prefers(tournaments=[{"code": opened["code"], "organiser": token, "me": me}])
    yield from both("lobby", ".signed-up")
    yield from sheet(phone, "tournament-players", ".desk > :first-child")
    yield from sheet(phone, "tournament-plan", ".desk > :nth-child(2)")
    tables = api.post(f"{path}/rounds", {"token": token})["tables"]
    tables.sort(key=lambda table: me["player"] in table["ids"])
    for table in tables:
        if table is tables[-1]:
            yield from both("round", ".table-card")
        order(type="result", round=1, table=table["number"], order=table["ids"])
    yield from both("over", ".champion")


def practice(night):
    phone = night.device().visit("practice")
    phone.find(".moves").wait_for()
    yield "practice", phone
    yield from sheet(phone, "practice-choices", ".practice > header > button:nth-last-child(2)")
    for number in range(5):
        phone.find(".moves .button[aria-disabled=false]").first.click()
        phone.find(".answer").wait_for()
        if not number:
            yield "practice-answer", phone
        phone.find(".answer footer button").click()
    phone.find(".day-result").wait_for()
    yield "practice-day", phone
    table = night.extras(NAMES[:2], dice=2)
    table.send(type="start")
    table.play("2x6", "doubt", "1x6", "doubt")
    table.play_out()
    phone.visit(f"t/{table.code}/games/1").find(".own-game select").select_option("0")
    phone.find(".costly .pair button").first.click()
    phone.find("dialog .board").wait_for()
    yield "try-again", phone


def open_round(night):
    table = night.extras([*NAMES, "Gabi"], preset="cacho")
    table.send(type="start")
    table.down_to_one_die("Ana")
    phone, screen = seated(night, table, "Ana")
    yield "obligo-choice", phone
    table.play("open", "2x3")
    phone.sit(table.code, table.tokens["Ben"]).find(".dice-count .die").first.wait_for()
    yield "open-round", phone
    yield "open-round-tv", screen


def rolling(night):
    table = night.extras(NAMES)
    table.send(type="configure", roll_seats=True)
    phone, _ = seated(night, table, "Ana")
    phone.stop_time()
    table.send(type="start")
    phone.find(".seating").wait_for()
    yield "seating", phone


TOURS = [standings, tournament, practice, open_round, rolling]
