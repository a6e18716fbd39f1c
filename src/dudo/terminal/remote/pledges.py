"""Adds our own chance to each game's dice, and has them checked afterwards."""

import secrets

from dudo.engine.errors import DudoError
from dudo.engine.record_reader import read_record
from dudo.protocol.commands import Contribute
from dudo.protocol.replies import Contributed
from dudo.protocol.state import State
from dudo.terminal.files import why
from dudo.terminal.remote.link import Link
from dudo.terminal.remote.ticket import Pledge, Ticket, keep_ticket
from dudo.terminal.remote.witness import Witness
from dudo.terminal.screen import BAD, GOOD, Screen
from dudo.terminal.words import plain

_CONTRIBUTION_BYTES = 16


class Pledges:
    def __init__(self, screen: Screen, link: Link, ticket: Ticket) -> None:
        self._screen, self._link, self._ticket = screen, link, ticket
        self._witness = Witness()
        self._sent: str | None = None
        self.on_disk = True
        self._keep()

    def answer(self, state: State) -> None:
        """Sends a fresh contribution for a new commitment."""
        self._witness.see(state)
        if state.commitment is None or state.commitment == self._sent:
            return
        pledge = self._ticket.pledges.get(state.game + 1)
        if pledge is None or pledge.commitment != state.commitment:
            pledge = Pledge(state.commitment, secrets.token_hex(_CONTRIBUTION_BYTES))
            self._ticket.pledges[state.game + 1] = pledge
            self._keep()
        self._sent = state.commitment
        if not pledge.confirmed:
            self._link.send(Contribute(pledge.commitment, pledge.contribution))

    def send_again(self) -> None:
        self._sent = None

    def confirm(self, reply: Contributed) -> None:
        for pledge in self._ticket.pledges.values():
            if pledge.contribution == reply.contribution:
                pledge.confirmed = True
        self._keep()

    def settle(self, state: State) -> None:
        """Says in one line how the dice stand, for each game that is over and not yet checked."""
        last_over = state.game - (state.phase == "playing")
        for game in sorted(game for game in self._ticket.pledges if game <= last_over):
            try:
                record = read_record(self._link.fetch(f"/games/{game}"))
                result = self._witness.check(game, record, self._ticket.pledges[game])
                self._screen.whole(("  Fair dice: ", f"bold {GOOD}"), result)
            except DudoError as error:
                if error.code in ("unreachable", "rate_limited"):
                    continue  # The next state brings another try.
                self._screen.whole(("  The dice are NOT verified. ", f"bold {BAD}"), plain(error))
            del self._ticket.pledges[game]
            self._keep()

    def _keep(self) -> None:
        try:
            keep_ticket(self._link.address, self._ticket)
        except OSError as error:
            if self.on_disk:
                self._screen.say((f"Your seat cannot be remembered here: {why(error)}.", BAD))
            self.on_disk = False
