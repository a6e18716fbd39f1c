"""Turns a table's states into the story that a local game tells. States may be missed."""

from dudo.engine.rules import Rules
from dudo.engine.spelling import parse_move
from dudo.protocol.state import CountdownKind, State
from dudo.terminal.narrator import Narrator
from dudo.terminal.remote import side_calls, table_narration
from dudo.terminal.round_facts import RoundFacts
from dudo.terminal.screen import QUIET, Screen

# How long the narrator takes over a reveal or the seating at pace 1, with a little to spare.
_TELLING_MS = 4400


class GameNarration:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.narrator: Narrator | None = None
        self._before: State | None = None
        self._awaited: tuple[int, bool] | None = None

    def follow(self, state: State, hurry: bool) -> None:
        """`hurry` leaves out the pauses, when more has happened already."""
        before, self._before = self._before, state
        if before is None:
            table_narration.show_table(self.screen, state)
            table_narration.tell_pause(self.screen, None, state)
            table_narration.tell_requests(self.screen, None, state)
        else:
            table_narration.tell_changes(self.screen, before, state)
        if before and before.game != state.game:
            table_narration.tell_new_game(self.screen, before, state)
        if state.phase == "playing" or (before and state.game):
            self._follow_game(
                before if before and before.game == state.game else None, state, hurry
            )
        elif before is None:
            if state.phase == "over":
                self._tell_end(self._narrator_for(state), state)
            table_narration.show_next_step(self.screen, state)

    def _follow_game(self, before: State | None, state: State, hurry: bool) -> None:
        if before and before.phase == "over":
            return
        if before is None or self.narrator is None:
            self.narrator = self._narrator_for(state)
            self._keep_pace(state, "seating", hurry)
            if not state.moves:
                self.narrator.seating(state.seating, state.seats)
            if state.you is None and state.phase == "playing":
                self.screen.say("You are watching, and will be dealt into the next game.")
        narrator, reveal, now = self.narrator, state.last_reveal, RoundFacts.served(state)
        if before and reveal and reveal != before.last_reveal:
            self._keep_pace(state, "reveal", hurry)
            by = state.last_reveal_by
            narrator.move(reveal.caller, reveal.call, reveal.claim.bid, now, by[-1] if by else None)
            narrator.reveal(reveal, by, then=lambda: side_calls.tell_side_calls(self.screen, state))
        if state.phase == "over":
            self._tell_end(narrator, state)
            return
        if before is None or before.round != state.round:
            self._open_round(narrator, state)
            before = None
        moves = [(seat, parse_move(move)) for seat, move in state.moves]
        narrator.moves(moves, now, len(before.moves) if before else 0, state.moved_by)
        if before and not (before.cup or any(before.seen)):
            # On turn, the other cups come with the prompt.
            narrator.sight(state.cup, () if state.legal else state.seen, state.wild)
        for seat, won in enumerate(state.won):
            if won > (before.won[seat] if before else 0):
                narrator.die_won(seat)
        self._name_awaited(state)

    def _narrator_for(self, state: State) -> Narrator:
        names = [table_narration.name_of(state, player) for player in state.seats]
        return Narrator(self.screen, names, Rules.from_dict(state.rules))

    def _tell_end(self, narrator: Narrator, state: State) -> None:
        if state.winner is None:
            self.screen.heading("The game was stopped")
        else:
            here = [player.id for player in state.players if player.stand_in != "left"]
            narrator.winner(state.winner, left=state.seats[state.winner] not in here)

    def _open_round(self, narrator: Narrator, state: State) -> None:
        remarks = {player.id: table_narration.remarks(state, player) for player in state.players}
        notes = {seat: remarks.get(player, "") for seat, player in enumerate(state.seats)}
        narrator.round(RoundFacts.served(state), notes)
        narrator.sight(state.cup, state.seen, state.wild)

    def _name_awaited(self, state: State) -> None:
        if state.turn is None or state.turn == state.you:
            return
        player = next((p for p in state.players if p.id == state.seats[state.turn]), None)
        if player is None or player.bot or player.stand_in:
            return
        wait = next((c for c in state.countdowns if c.kind == "absent"), None)
        if self._awaited != (state.step, wait is None):
            self._awaited = state.step, wait is None
            bot = f" A bot steps in after {round(wait.ms_left / 1000)} s." if wait else ""
            self.screen.say(
                (f"Waiting for {table_narration.name_of(state, player.id)}.{bot}", QUIET)
            )

    def _keep_pace(self, state: State, kind: CountdownKind, hurry: bool) -> None:
        """Fits the narrator's pauses into the table's own."""
        left = next((c.ms_left for c in state.countdowns if c.kind == kind), 0)
        self.screen.pace = max(0, min(1, left / _TELLING_MS)) if self.screen.erasable else 0
        if hurry:
            self.screen.pace = 0
