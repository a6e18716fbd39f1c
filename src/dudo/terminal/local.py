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
from dudo.engine.errors import DudoError, IllegalMove, UnreadableMove
from dudo.engine.legal import check_move
from dudo.engine.record import Record
from dudo.engine.spelling import parse_move
from dudo.terminal import hint, turn
from dudo.terminal.bot_move import bot_move, tell_bot
from dudo.terminal.cast import YOU
from dudo.terminal.keyboard import (
    Quit,
    ask,
    forget_typing,
    interactive,
    wait_for_still_keys,
    word_of,
)
from dudo.terminal.lineup import Lineup
from dudo.terminal.narrator import Narrator
from dudo.terminal.race import Played, Race
from dudo.terminal.round_facts import RoundFacts
from dudo.terminal.rulebook import show_rules
from dudo.terminal.saving import RecordFile
from dudo.terminal.screen import BAD, QUIET, Screen
from dudo.terminal.words import plain, rules_in_brief

# Parries can make a game endless.
MAX_MOVES = 10_000
_THINKING = 0.9
_RECALLED_MOVES = 6
_LEGACY_CONSOLE = (
    "This console cannot hide one player's cup from the next. "
    'Untick "Use legacy console" in its Properties, or play in Windows Terminal.'
)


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
        self._people = [seat for seat, level in enumerate(lineup.levels) if level is None]
        self._solo = len(self._people) == 1
        self._curtained = len(self._people) > 1 and screen.erasable
        if self._curtained and screen.legacy:
            raise DudoError("cannot_hide", _LEGACY_CONSOLE)
        # People share a screen that cannot be wiped. With piped input, one program has every seat.
        self._on_request = len(self._people) > 1 and not screen.erasable and interactive()
        self._race = Race(screen, self.narrator.cast, self.game, self._people, self.bots)
        self._notes = {
            seat: f"{plain(level)} bot" for seat, level in enumerate(lineup.levels) if level
        }
        if self._solo and self.game.players[self._people[0]] != YOU:
            self._notes[self._people[0]] = "you"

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
        if len(self._people) > 1 and not self.screen.erasable:
            self.screen.say(
                ("This is not a terminal, so cups cannot be hidden between turns.", BAD)
            )
        if self._on_request:
            self.screen.say("No cup is shown until its player types look. The others look away.")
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
                self._open_round()
            before = game.position
            seat, move = self._next_move(seat)
            outcome = game.play(move, seat)
            played += 1
            # Bots that race to the end alone would spend all their time on saving.
            if self.screen.pace or seat in self._people or self._people_in():
                self.file.save(self.record())
            standing = before.claim.bid if before.claim else None
            self.narrator.outcome(outcome, standing, RoundFacts.of(game.position))
            if not outcome.reveal and game.position.kind.sees is not before.kind.sees:
                self._show_lone_player()
            for bot in self.bots.values():
                tell_bot(bot, outcome)
            if outcome.reveal and outcome.reveal.out in self._people:
                self._offer_to_skip()
        assert game.winner is not None
        self.narrator.winner(game.winner)
        if hint.was_helped(self._extras):
            self.screen.say((hint.HELPED, QUIET))

    def _open_round(self) -> None:
        now = RoundFacts.of(self.game.position)
        self.narrator.round(now, self._notes)
        self._show_lone_player()
        self.narrator.moves(self.game.moves, now)

    def _show_lone_player(self) -> None:
        playing = self._people_in()
        if len(playing) == 1 and not (self._curtained or self._on_request):
            view = self.game.view(playing[0])
            # On turn, the other cups come with the prompt.
            self.narrator.sight(view.cup, () if view.turn == view.seat else view.seen, view.wild)

    def _people_in(self) -> list[int]:
        return [seat for seat in self._people if self.game.position.dice[seat]]

    def _next_move(self, seat: int) -> Played:
        """By `seat`, which is on turn, unless another calls first."""
        played = self._race.first_call(self._explain)
        # A bot computes within the pause, since the time that it needs depends on its cup.
        started = time.monotonic()
        if played is None and seat in self.bots:
            played = seat, bot_move(self.bots[seat], self.game.view(seat))
        if played is None:
            return self._persons_turn(seat)
        if played[0] in self.bots:
            self.screen.pause(_THINKING, spent=time.monotonic() - started)
        return played

    def _persons_turn(self, seat: int) -> Played:
        view, name = self.game.view(seat), self.narrator.cast.name(seat)
        # The last person in keeps the curtain: whoever went out may still hold the keyboard.
        if self._curtained and view.visible:
            if called := self._hand_over(name):
                return called
            with self.screen.private():
                self._draw_private(seat)
                return self._ask_move(seat, private=True)
        self.screen.say()
        if len(self._people) > 1:
            self.screen.say(name, ", it is your turn.")
            self._invite_calls()
        if self._on_request and view.visible:
            self.screen.say("Type look to see your dice.")
        else:
            turn.show_dice(self.screen, self.narrator.cast, view)
        turn.show_choices(self.screen, view)
        return self._ask_move(seat, private=False)

    def _hand_over(self, name: Text) -> Played | None:
        """Waits until that player has the keyboard, or another calls."""
        self._invite_calls()
        while interactive():
            # A second Enter from the last player must not lift this one's cup.
            wait_for_still_keys()
            if not (line := ask(self.screen, Text.assemble("  ", name, ", press Enter to look"))):
                break
            try:
                if called := self._race.call_in(line):
                    return called
            except IllegalMove as error:
                self.screen.say((error.message, BAD))
            self._explain(line)
        return None

    def _invite_calls(self) -> None:
        if invitation := self._race.invitation():
            self.screen.say((invitation, QUIET))

    def _draw_private(self, seat: int) -> None:
        """Starts from the top each time, so that a cup never scrolls out of reach."""
        view, now = self.game.view(seat), RoundFacts.of(self.game.position)
        self.screen.wipe()
        self.narrator.round(now, self._notes)
        self.narrator.moves(view.moves, now, len(view.moves) - _RECALLED_MOVES)
        self.screen.say()
        self.screen.say(self.narrator.cast.name(seat), ", this screen is for your eyes only.")
        if self.screen.height >= min(len(view.dice), 12) + _RECALLED_MOVES + 20:
            self.narrator.sight(view.cup, (), view.wild)
        turn.show_dice(self.screen, self.narrator.cast, view)
        turn.show_choices(self.screen, view)

    def _ask_move(self, seat: int, private: bool) -> Played:
        view = self.game.view(seat)
        while True:
            line = self._race.next_line(turn.question(self.narrator.cast, view))
            if private:
                self.screen.wipe()
            if self._on_request and word_of(line) == "look":
                self._glimpse(seat)
                continue
            if self._explain(line):
                if private:
                    ask(self.screen, Text("  Press Enter to go back"))
                    self._draw_private(seat)
                continue
            try:
                if called := self._race.call_in(line):
                    return called
                move = parse_move(line)
                check_move(self.game.position, move)
            except (UnreadableMove, IllegalMove) as error:
                if private:
                    self._draw_private(seat)
                if line:
                    turn.show_refusal(self.screen, view, error.message)
            else:
                return seat, move

    def _glimpse(self, seat: int) -> None:
        """Where nothing can be wiped, the dice are at least pushed off the screen."""
        turn.show_dice(self.screen, self.narrator.cast, self.game.view(seat))
        ask(self.screen, Text("  Press Enter to scroll them away"))
        self.screen.whole("\n" * self.screen.height)
        turn.show_choices(self.screen, self.game.view(seat))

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
        if self.game.turn != self._people[0]:
            self.screen.say(("Ask the coach when it is your move.", BAD))
            return
        answer = hint_for(self.game.view(self._people[0]))
        first = not hint.was_helped(self._extras)
        self._extras["helped"] = True
        self.file.save(self.record())
        hint.show_hint(self.screen, answer, first)

    def _offer_to_skip(self) -> None:
        if self._people_in() or self.game.turn is None or not (self.screen.pace and interactive()):
            return
        forget_typing()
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
