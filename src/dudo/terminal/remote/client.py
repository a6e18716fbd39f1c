"""Sits at a served table: draws its states, and sends what a person types or a bot chooses."""

import time
from contextlib import suppress
from math import inf

from rich.text import Text

from dudo.bots import Bot
from dudo.coach.percent import percent
from dudo.engine.errors import DudoError
from dudo.engine.rules import Rules
from dudo.engine.spelling import parse_move
from dudo.protocol.commands import AskCoach, Command, MakeSideCall, Ping, Play
from dudo.protocol.replies import Coached, Contributed, Error, Pong, Reaction, SeatReturned
from dudo.protocol.state import State, view_from
from dudo.terminal import hint, keyboard, turn
from dudo.terminal.keyboard import Quit
from dudo.terminal.line_editor import Interrupted, LineEditor, keys_waiting
from dudo.terminal.remote import (
    lookups,
    race,
    side_calls,
    standings_text,
    table_narration,
    typed_commands,
)
from dudo.terminal.remote.bot_seat import BotSeat
from dudo.terminal.remote.connection import Closed, Connection, Dropped, Event, Typed
from dudo.terminal.remote.contributions import Contributions
from dudo.terminal.remote.decoding import OTHER_VERSION
from dudo.terminal.remote.game_narration import GameNarration
from dudo.terminal.remote.line_reader import LineReader
from dudo.terminal.remote.saved_seat import SavedSeat, forget_seat
from dudo.terminal.screen import BAD, GOLD, QUIET, Screen
from dudo.terminal.words import plain

# These are told when the socket closes, or by the check of the dice.
_TOLD_LATER = ("bad_token", "removed", "left", "too_late")
_PASSING = ("rate_limited", "not_saved", "server_fault")
_RETRY_SECONDS = 0.3


class Client:
    def __init__(
        self, screen: Screen, connection: Connection, seat: SavedSeat, state: State, bot: Bot | None
    ) -> None:
        self.screen, self.connection, self.seat, self.state = screen, connection, seat, state
        self.bot = None if bot is None else BotSeat(bot)
        self._narration = GameNarration(screen)
        self._contributions = Contributions(screen, connection, seat)
        self._side_calls = side_calls.SideCalls(typed=keyboard.interactive())
        self._race = race.Race(screen)
        self._begun = 0.0  # when the editor's line was last known to be empty
        self._bot_due = inf  # when the bot is next asked for a move or a call
        self._lines = LineReader(connection.events)
        self._editor = LineEditor(screen) if keyboard.editable(screen) else None
        self._question: Text | None = None  # for the editor to ask next
        self._reading = False
        self._held: Typed | None = None  # a piped line whose time has not come
        self._online = True
        self._asked: Command | None = None  # typed, and not yet answered
        self._moved: int | None = None  # the step of the last move sent
        self._shown: int | None = None  # the step whose choices are on the screen
        self._ended = lookups.last_ended(state)
        self._finished = 0

    def run(self, games: int | None) -> None:
        """Stays until the player quits or loses the seat, or for `games` games."""
        try:
            self._on_state(self.state)
            while games is None or self._finished < games:
                self._act()
                with suppress(TimeoutError):
                    self._on_event(self._next_event())
        except Quit:
            pass
        except (LookupError, AssertionError) as error:
            raise DudoError("not_dudo", f"This table makes no sense. {OTHER_VERSION}") from error
        finally:
            self.screen.drop_prompt()
            if self._contributions.on_disk:
                self.screen.say(("Your seat is kept: the same command returns to it.", QUIET))

    @property
    def _may_move(self) -> bool:
        """On turn or out of it."""
        return self._online and bool(self.state.legal) and self._moved != self.state.step

    @property
    def _my_move(self) -> bool:
        return self._may_move and self.state.turn == self.state.you

    def _next_event(self) -> Event:
        """The editor holds the terminal only while nothing else has to be told.

        Raises `TimeoutError` when the bot is due.
        """
        question, self._question, events = self._question, None, self.connection.events
        if self._editor and question is not None and events.empty():
            if not (self._editor.draft or keys_waiting()):
                self._begun = time.monotonic()
            with suppress(Interrupted):
                line = self._editor.read(
                    question, news=lambda: not events.empty() or time.monotonic() >= self._bot_due
                )
                return Typed(line, self._begun)
        return self.connection.next_event(self._bot_due)

    def _on_event(self, event: Event) -> None:
        match event:
            case State():
                self._on_state(event)
            case Typed():
                self._held = event
            case Error():
                self._on_error(event)
            case Pong():
                self._asked = None
            case Coached(step=step, answer=answer):
                self._asked = None
                if step == self.state.step:
                    hint.show_hint(self.screen, answer, first=not self.state.helped)
            case Contributed():
                self._contributions.confirm(event)
            case Reaction() | SeatReturned():
                table_narration.tell_event(self.screen, self.state, event)
            case Dropped():
                if self._online:
                    self.screen.say(("The connection is lost. Trying again...", BAD))
                self._online, self._asked, self._moved = False, None, None
                self._contributions.send_again()
            case Closed(reason=reason, seat_lost=False):
                raise DudoError(reason.code, reason.message)
            case Closed(reason=reason):
                forget_seat(self.connection.address, self.seat)
                self._contributions.on_disk = False
                if reason.code != "left":
                    raise DudoError(reason.code, plain(reason.message))
                self.screen.say("You have left the table.")
                raise Quit

    def _on_state(self, state: State) -> None:
        if not self._online:
            self.screen.say(("Connected again.", QUIET))
        before, self.state, self._online = self.state, state, True
        overtaken = self._moved == before.step
        self._contributions.answer(state)
        self._side_calls.follow(state)
        if not self._my_move and self._shown is not None:
            self._shown = None
            self.screen.drop_prompt()
            if self._editor:  # The clock may have overtaken a half-typed move.
                overtaken |= self._editor.forget_draft()
        if self._my_move and self._editor and race.offered(before):
            overtaken |= turn.begins_a_call(self._editor.draft, Rules.from_dict(state.rules))
        if overtaken:
            self._race.tell_lost(before, state)
        self._narration.follow(
            state, hurry=self.bot is not None or self.connection.events.qsize() > 2
        )
        if self.bot:
            self.bot.follow(state)
            if before is state or (before.step, before.legal) != (state.step, state.legal):
                self._wake_bot()
        elif race.offered(state) and before.step != state.step and not self._editor:
            keyboard.forget_typing(self.screen)  # The terminal does not tell when a line was begun.
        self._race.note_shown(before, state)
        ended = lookups.last_ended(state)
        if ended > self._ended and state.winner is not None and not self.bot:
            standings_text.show_result(self.screen, self.connection, ended)
        self._contributions.settle(state)
        if ended > self._ended:
            self._finished += ended - self._ended
            self._ended = ended
            if state.phase == "over" and not self.bot:
                if state.helped:
                    self.screen.say((f"{hint.HELPED} It does not count for the standings.", QUIET))
                self.screen.say(("Type review to see who bluffed.", QUIET))
                table_narration.show_next_step(self.screen, state)

    def _on_error(self, error: Error) -> None:
        if error.code in _TOLD_LATER:
            return
        aside = isinstance(self._asked, AskCoach | MakeSideCall)
        if error.code == "stale_step" and race.is_run(self.state) and not aside:
            return  # The state that overtook the move tells who was first.
        self._moved = None
        if error.code in _PASSING:
            time.sleep(_RETRY_SECONDS)
            self._contributions.send_again()
            if self.bot and error.code == "rate_limited":
                self._asked = None
                return
        if error.code == "bad_message":
            self.screen.say((f"{plain(error.message)} {OTHER_VERSION}", BAD))
        elif isinstance(self._asked, Play) and self._my_move and error.code not in _PASSING:
            turn.show_refusal(self.screen, view_from(self.state), plain(error.message))
        else:
            self.screen.say((plain(error.message), BAD))
        # The ping may have been refused too, and a question to the coach has none.
        if error.code == "rate_limited" or isinstance(self._asked, AskCoach):
            self._asked = None

    def _act(self) -> None:
        if self.bot:
            self._ask_bot(self.bot)
        while self._held and self._due(self._held.line):
            line, begun = self._held.line, self._held.at if keyboard.interactive() else inf
            self._held, self._reading = None, False
            if line is None and self.bot:
                self._editor = None
                self._reading = True  # A bot needs no keyboard, so it plays on without one.
                self.screen.drop_prompt()
                return
            if not keyboard.interactive() and line is not None:
                self._prompt()
            self.screen.answered(keyboard.echo_of(line, self.screen))
            if line is None or keyboard.is_quit(line):
                raise Quit
            try:
                self._run_line(line, begun)
            except DudoError as error:
                self.screen.say((plain(error), BAD))
        # A bot run in the background would be stopped for reading the terminal.
        if not self.bot or self.state.host == self.state.me:
            if not self._reading and not self._editor:
                self._reading = True
                self._lines.read_one()
            if self._asked is None and (
                keyboard.interactive() or (self._may_move and not self.bot)
            ):
                self._prompt()

    def _wake_bot(self) -> None:
        wait = race.FAIR_SECONDS if self.state.legal and race.people_may_call(self.state) else 0
        self._bot_due = time.monotonic() + wait

    def _ask_bot(self, bot: BotSeat) -> None:
        if inf > self._bot_due > time.monotonic():
            return
        due, self._bot_due = self._bot_due < inf, inf
        if self._my_move:
            self._play(str(bot.choose(self.state)))
        elif due and self._may_move and (call := bot.interject(self.state)):
            self._play(str(call))

    def _due(self, line: str | None) -> bool:
        """Typed lines count at once. A pipe's wait for their moment, as a person would."""
        if keyboard.interactive():
            return True
        if self._asked is not None:
            return False
        if line is None or keyboard.is_quit(line) or keyboard.word_of(line) in ("", *lookups.WORDS):
            return True
        if typed_commands.is_command(line):
            return self._online and (line != "start" or self.state.phase != "playing")
        if self._finished and self.state.phase == "over":
            raise Quit  # The moves left in the pipe were meant for the game that has ended.
        if race.call_in(line, self.state):
            return self._may_move
        return self._my_move or (self.state.can_read and self._side_calls.claims(line))

    def _prompt(self) -> None:
        narrator = self._narration.narrator
        if not self._my_move or narrator is None or self.bot:
            aside = (self.state.can_read or self._may_move) and self._online and not self.bot
            self._ask(side_calls.question(self.state) if aside else Text(" "))
            return
        state, view = self.state, view_from(self.state)
        if self._shown != state.step:
            self._shown = state.step
            self.screen.drop_prompt()
            half_typed = self._editor.forget_draft() if self._editor else False
            # Without the editor, the terminal does not tell of a half-typed line.
            unknown = keyboard.interactive() and not self._editor
            self._side_calls.turn_came(keyboard.forget_typing(self.screen) or half_typed or unknown)
            self.screen.say()
            turn.show_dice(self.screen, narrator.cast, view)
            turn.show_choices(self.screen, view)
            for clock in (each for each in state.countdowns if each.kind == "clock"):
                self.screen.say((f"You have {round(clock.ms_left / 1000)} s.", GOLD))
            if state.hint is not None and state.settings.hints:
                chance = f"{percent(state.hint)}%"
                self.screen.say((f"With random dice, the claim's chance is {chance}.", QUIET))
        self._ask(turn.question(narrator.cast, view, by_bot=any(state.moved_by[-1:])))

    def _ask(self, question: Text) -> None:
        if self._editor:
            self._question = question
        else:
            self.screen.prompt(question)

    def _run_line(self, line: str, begun: float) -> None:
        word, state = keyboard.word_of(line), self.state
        if word in lookups.WORDS:
            lookups.show(self.screen, self.connection, state, word)
        elif not line:
            return
        elif not self._online:
            raise DudoError("unreachable", "Not connected just now, so nothing was sent.")
        elif word in hint.WORDS:
            # With no ping, which would be answered before the coach has thought.
            self._asked = AskCoach(state.step)
            self.connection.send(self._asked)
        elif typed_commands.is_command(line):
            self._send(typed_commands.parse_command(line, state))
        elif self._side_calls.claims(line):
            self._send(side_calls.command(line, state))
        elif not self._my_move and (call := race.call_in(line, state)):
            if not self._race.refuse_if_late(begun, state):
                self._play(str(call))
        elif not self._my_move:
            now = "The game is paused" if state.paused else "It is not your turn"
            now = now if state.phase == "playing" else "No game is running"
            raise DudoError("not_your_turn", f"{now}. Type help for what you can do.")
        else:
            self._side_calls.check_not_a_remnant(line)
            try:
                move = parse_move(line)
            except DudoError as error:
                turn.show_refusal(self.screen, view_from(state), error.message)
            else:
                self._play(str(move))

    def _play(self, move: str) -> None:
        self._moved = self.state.step
        if self.bot:
            self.connection.send(Play(move, self.state.step))
        else:
            self._send(Play(move, self.state.step))

    def _send(self, command: Command) -> None:
        # Commands are handled in order, so the pong says that this one has been.
        self._asked = command
        self.connection.send(command)
        self.connection.send(Ping())
