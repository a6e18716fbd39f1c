"""A game at this keyboard."""

import shlex
import subprocess
import sys
import time
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from rich.text import Text

from dudo.bots import characters
from dudo.coach.puzzle import hint_for
from dudo.engine.record import Record
from dudo.review.limits import MAX_MOVES
from dudo.terminal import hint, turn
from dudo.terminal.bot_move import bot_move, tell_bot
from dudo.terminal.keyboard import Quit, ask, forget_typing, interactive, word_of
from dudo.terminal.lineup import Lineup
from dudo.terminal.narrator import Narrator
from dudo.terminal.people import People
from dudo.terminal.race import Played
from dudo.terminal.round_facts import RoundFacts
from dudo.terminal.rulebook import rules_in_brief, show_rules
from dudo.terminal.saving import RecordFile
from dudo.terminal.screen import BAD, QUIET, Screen
from dudo.terminal.words import plain

_THINKING = 0.9


class LocalGame:
    def __init__(
        self, screen: Screen, lineup: Lineup, file: RecordFile, extras: Mapping[str, Any]
    ) -> None:
        self.screen, self.file = screen, file
        self.game, self.bots = lineup.game, lineup.bots
        self.narrator = Narrator(screen, self.game.players, self.game.rules)
        self._extras = {**extras, "bots": lineup.levels}
        if any(lineup.styles):
            self._extras["styles"] = lineup.styles
        self._habits = {
            seat: characters.line(level, style)
            for seat, (level, style) in enumerate(zip(lineup.levels, lineup.styles, strict=True))
            if level and style
        }
        self._people = People(screen, self.narrator, lineup, self._explain)
        self._solo = len(self._people.seats) == 1

    def record(self) -> Record:
        return replace(self.game.record(), extras=self._extras)

    def run(self) -> None:
        """Plays until the game ends or the players leave, and says where the record is."""
        try:
            self._welcome()
            self._play()
        except Quit:
            pass
        finally:
            # An interruption may have come between a move and its save.
            self.file.save(self.record())
            self.screen.answered("")
            self._farewell()

    def _welcome(self) -> None:
        self.screen.banner(rules_in_brief(self.game.rules))
        self.screen.say((turn.SOLO_TIP if self._solo else turn.TIP, QUIET))
        self._people.warn_if_exposed()
        for seat, habit in self._habits.items():
            self.screen.say(self.narrator.cast.name(seat), (f" {habit}.", QUIET))
        self.narrator.seating(self.game.seating.throws, self.game.seating.order)

    def _play(self) -> None:
        game = self.game
        played = sum(len(each.moves) for each in game.record().rounds)
        told_round = 0
        while (seat := game.turn) is not None:
            if played >= MAX_MOVES:
                self.screen.say(f"The game stops unfinished at its limit of {MAX_MOVES:,} moves.")
                return
            if game.position.round != told_round:
                told_round = game.position.round
                self._people.open_round()
            before = game.position
            seat, move = self._next_move(seat)
            outcome = game.play(move, seat)
            played += 1
            # Bots that race to the end alone would spend all their time on saving.
            if self.screen.pace or seat in self._people.seats or self._people.still_in():
                self.file.save(self.record())
            standing = before.claim.bid if before.claim else None
            self.narrator.outcome(outcome, standing, RoundFacts.of(game.position))
            if not outcome.reveal and game.position.kind.sees is not before.kind.sees:
                self._people.show_lone_player()
            for bot in self.bots.values():
                tell_bot(bot, outcome)
            if outcome.reveal and outcome.reveal.out in self._people.seats:
                self._offer_to_skip()
        assert game.winner is not None
        self.narrator.winner(game.winner)
        if self.record().notes.helped:
            self.screen.say((hint.HELPED, QUIET))

    def _next_move(self, seat: int) -> Played:
        """By `seat`, which is on turn, unless another calls first."""
        played = self._people.race.first_call(self._explain)
        # A bot computes within the pause, since the time that it needs depends on its cup.
        started = time.monotonic()
        if played is None and seat in self.bots:
            played = seat, bot_move(self.bots[seat], self.game.view(seat))
        if played is None:
            return self._people.move_of(seat)
        if played[0] in self.bots:
            self.screen.pause(_THINKING, spent=time.monotonic() - started)
        return played

    def _explain(self, line: str) -> bool:
        """Answers `help`, `rules` and `hint`, and says whether `line` was one of them."""
        word, rules = word_of(line), self.game.rules
        if word in turn.HELP_WORDS:
            coach = [hint.HELP] if self._solo else []
            turn.show_help(
                self.screen, [*turn.move_help(rules), *coach, ("quit", "save and leave")]
            )
        elif word in hint.WORDS:
            self._hint()
        elif word == "rules":
            show_rules(self.screen, rules)
        else:
            return False
        return True

    def _hint(self) -> None:
        if not self._solo:
            self.screen.say((hint.NOT_SOLO, BAD))
            return
        if self.game.turn != self._people.seats[0]:
            self.screen.say(("Ask the coach when it is your move.", BAD))
            return
        answer = hint_for(self.game.view(self._people.seats[0]))
        first = not self.record().notes.helped
        self._extras["helped"] = True
        self.file.save(self.record())
        hint.show_hint(self.screen, answer, first)

    def _offer_to_skip(self) -> None:
        only_bots = self.game.turn is not None and not self._people.still_in()
        if not (only_bots and self.screen.pace and interactive()):
            return
        forget_typing(self.screen)
        answer = ask(self.screen, Text("  Only bots are left. Skip to the end? [Y/n]"))
        if not word_of(answer).startswith("n"):
            self.screen.pace = 0

    def _farewell(self) -> None:
        if not self.file.up_to_date:
            return
        path = plain(self.file.path)
        quoted = subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(path)
        if self.game.turn is None:
            self.screen.say(("The game is saved. To go over it:", QUIET))
            self.screen.whole((f"    dudo review {quoted}", "bold"))
        else:
            self.screen.say()
            self.screen.say("The game is saved. To go on with it:")
            self.screen.whole((f"    dudo play --resume {quoted}", "bold"))
