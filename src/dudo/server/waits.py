"""What a table is waiting for, and for how long. It follows from the scene alone."""

import random

from dudo.engine.reveal import Reveal
from dudo.engine.seating import Seating
from dudo.server.countdowns import Kind, Wanted
from dudo.server.scene import Hold, Scene

# Seconds at pace 1.
_THINKING = (1.0, 2.4)
_SEATING, _EACH_TIE, _LONGEST_SEATING = 3.0, 0.8, 6.0
_REVEAL, _EACH_DIE, _LONGEST_REVEAL = 3.8, 0.25, 6.5


def waits(scene: Scene, pace: float) -> dict[Kind, Wanted]:
    table, present, step = scene.table, scene.presence.players, scene.step
    wait, clock = table.settings.wait, table.settings.clock
    wanted: dict[Kind, Wanted] = {}
    if scene.hold:
        wanted[scene.hold.kind] = Wanted(step, scene.hold.seconds)
    if wait and present and table.host not in present:
        wanted["host"] = Wanted((table.host, wait), wait)

    member = scene.on_turn
    if member is None:
        return wanted
    if scene.skipping:
        wanted["think"] = Wanted((step, "skipping"), 0)
    elif not scene.attended:
        pass
    elif member.bot or scene.stand_in(member):
        wanted["think"] = Wanted(step, pace * random.uniform(*_THINKING))
    else:
        if wait and member.id not in present:
            wanted["absent"] = Wanted((step, wait), wait)
        if clock:
            wanted["clock"] = Wanted((step, clock), clock)
    return wanted


def seating_hold(seating: Seating, pace: float) -> Hold | None:
    seconds = min(_SEATING + _EACH_TIE * (len(seating.throws) - 1), _LONGEST_SEATING)
    return Hold("seating", pace * seconds) if pace and seating.throws else None


def reveal_hold(reveal: Reveal | None, pace: float) -> Hold | None:
    if reveal is None or not pace:
        return None
    return Hold("reveal", pace * min(_REVEAL + _EACH_DIE * reveal.found, _LONGEST_REVEAL))
