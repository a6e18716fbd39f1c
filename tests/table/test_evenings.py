"""The first of the evenings that benchmarks/evenings.py runs, and proof that they can fail."""

import math

import pytest
from msgspec.structs import replace

from dudo.engine.progress import Progress
from dudo.table import deadlines, play, reactions, step
from dudo.table.effects import ClearMoves
from harness.evening import Evening

SEEDS = range(100)


def test_no_table_gets_stuck_no_cup_leaks_and_every_record_replays():
    assert sum(Evening(seed).play() for seed in SEEDS) > len(SEEDS)


def leak(patch):
    patch.setattr(Progress, "cup_in_sight", lambda progress, seat: progress.cups[0])


def wait_for_ever(patch):
    waits = deadlines._waits
    patch.setattr(deadlines, "_waits", lambda *a: (w for w in waits(*a) if w.kind != "absent"))


def forget_a_write(patch):
    writes = step._writes
    patch.setattr(step, "_writes", lambda *a: [w for w in writes(*a) if w != ClearMoves()])


def react_to_the_new_cup(patch):
    react = reactions.react

    def telling(state, world):
        pleased = any(6 in cup for cup in state.match.progress.cups)
        return react(replace(state, quiet_until=0 if pleased else math.inf), world)

    patch.setattr(reactions, "react", telling)


def react_too_soon(patch):
    patch.setattr(deadlines, "_AFTER_THE_VERDICT", 0.5)


def think_longer_over_sixes(patch):
    waits = deadlines._waits

    def telling(state, world):
        sixes = state.match and sum(cup.count(6) for cup in state.match.progress.cups)
        for wait in waits(state, world):
            yield wait._replace(seconds=wait.seconds + sixes) if wait.kind == "think" else wait

    patch.setattr(deadlines, "_waits", telling)


def move_as_soon_as_computed(patch):
    moves = play.bot_moves
    patch.setattr(play, "bot_moves", lambda state, *a: moves(replace(state, deadlines={}), *a))


TELLS = [react_to_the_new_cup, react_too_soon, think_longer_over_sixes, move_as_soon_as_computed]


@pytest.mark.parametrize("plant", [leak, wait_for_ever, forget_a_write, *TELLS])
def test_a_planted_fault_is_found(monkeypatch, plant):
    plant(monkeypatch)
    with pytest.raises(AssertionError):
        [Evening(seed).play() for seed in SEEDS]
