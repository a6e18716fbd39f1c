"""Choosing whom to play alone, and the ladder at the same table."""

from playwright.sync_api import expect


def bots_at(device):
    players = device.state["players"]
    return [(each["name"], each["bot"]) for each in players if each["bot"] and not each["stand_in"]]


def test_the_chosen_characters_and_then_the_next_rung_sit_down_at_one_table(night):
    ana = night.device().more()
    expect(ana.find(".next-rung")).to_contain_text("Ladder, 1 of 9")
    ana.visit().find(".game-in-force").click()
    for name in ("Zorro Bluffs more", "Llama", "Cóndor", "Puma", "Zorro"):
        ana.page.get_by_role("checkbox", name=name).click()
    expect(ana.find(".cast :checked")).to_have_count(1)
    ana.find("dialog .main").click()
    ana.find(".moves").wait_for()
    assert bots_at(ana) == [("Zorro", "medium")]
    code = ana.state["code"]

    ana.page.evaluate("localStorage['dudo.ladder'] = 8")
    ana.more().tap("Plays the solution")
    ana.tap("Start a new game")
    ana.until(lambda: ana.state["game"] == 2)
    assert (ana.state["code"], bots_at(ana)) == (code, [("Cóndor", "hard")])
