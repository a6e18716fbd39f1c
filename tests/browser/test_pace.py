"""One person among bots sets the pace."""

import pytest
from playwright.sync_api import expect

from harness.served import Served
from tests.browser.checks import check_access


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Slow, so that no pause ends by itself, and seeded, so that it deals the same cups."""
    with Served(tmp_path_factory.mktemp("tables"), 6, "--no-rate-limits", seed=1) as served:
        yield served


def caught_bluffing(night, phone):
    """Seats Ana at a fast table, in the reveal that puts her out. None if her bid might be true."""
    table = night.extras(["Ana"], preset="liars", dice=1)
    table.add_bots(3)
    if table.send(type="start")["cup"][0] in (1, 6):
        return None
    table.send(type="configure", speed="fast")
    phone.sit(table.code, table.tokens["Ana"])
    table.play("4x6")  # Nothing is higher, so the next bot must doubt.
    phone.until(lambda: table.send()["places"][0])
    return table


def test_a_lone_player_ends_a_reveal_sees_their_place_and_finishes(night):
    phone = night.device(settling=True)
    table = next(filter(None, (caught_bluffing(night, phone) for _ in range(30))))
    phone.find(".hurry").hover()
    with phone.glimpses(".toasts", "You lose your last die"):
        # The second tap comes down where Skip then is.
        phone.page.mouse.dblclick(270, 600, delay=30)
    assert not phone.find(".reveal").count()
    phone.sees("You finish in place 4 of 4")
    assert table.send()["can_skip"]
    skip = phone.button("Skip to the end")
    place = skip.bounding_box()
    phone.tap("Watch")
    phone.find(".side-call").wait_for()
    assert skip.bounding_box() == place
    check_access(phone)
    skip.click()
    phone.find(".over").wait_for()


def test_a_lone_players_speed_is_remembered_and_a_key_ends_the_roll_for_seats(night):
    table = night.extras(["Ana"])
    table.add_bots(1)
    table.send(type="configure", roll_seats=True)
    phone = night.device().sit(table.code, table.tokens["Ana"])
    phone.tap("Table settings")
    phone.find("label:has-text('Relaxed')").click()
    phone.until(lambda: table.send()["settings"]["speed"] == "relaxed")
    assert phone.page.evaluate("localStorage['dudo.speed']") == '"relaxed"'
    phone.tap("Done")
    table.send(type="start")
    phone.find(".hurry").wait_for()
    phone.page.keyboard.press("Space")
    # Left alone, it would take 25 s.
    expect(phone.find(".seating")).to_have_count(0, timeout=15_000)
