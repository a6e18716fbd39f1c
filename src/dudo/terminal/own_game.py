"""One player's part of a review: their accuracy, and the decisions that cost them most."""

from collections.abc import Sequence
from itertools import islice
from typing import get_args

from rich.text import Text

from dudo.coach.habits import Habit
from dudo.coach.reasons import reason_for
from dudo.coach.verdict import is_right
from dudo.coach.worth import weigh
from dudo.engine.errors import DudoError
from dudo.engine.move import Move
from dudo.engine.record import Record
from dudo.engine.record.replay import replay
from dudo.engine.rules import Rules
from dudo.engine.spelling import parse_move
from dudo.engine.view import View
from dudo.review.report import Advice, Decision, Review
from dudo.terminal import dice, turn
from dudo.terminal.cast import YOU, Cast
from dudo.terminal.catalogue import Person, catalogue, sentence
from dudo.terminal.claims import in_brief
from dudo.terminal.keyboard import ask
from dudo.terminal.reasons import reason_text
from dudo.terminal.screen import BAD, GOLD, GOOD, QUIET, Screen
from dudo.terminal.words import count, spoken

SILENCE = "saying nothing"
_BARS = "▁▂▃▄▅▆▇█"
_IN_FULL, _MORE_MISTAKES = 3, 7
_CUPS_LISTED = 5


class OwnGame:
    """`mine` says that the seat is the reader's, who is then spoken to."""

    def __init__(self, screen: Screen, reviewed: Review, cast: Cast, seat: int, mine: bool) -> None:
        self.screen, self.review, self.cast, self.seat = screen, reviewed, cast, seat
        self.player = reviewed.players[seat]
        self._name = None if mine or cast.names[seat] == YOU else cast.names[seat]
        self._judged = {
            (round, number): move.advice
            for round, played in enumerate(reviewed.rounds, start=1)
            for number, move in enumerate(played.moves, start=1)
            if move.seat == seat and move.judged and move.advice
        }

    def tell(self) -> None:
        screen, player = self.screen, self.player
        name = self.cast.names[self.seat]
        screen.heading("Your game" if name == YOU else f"Your game, {name}")
        if player.accuracy is None:
            screen.say("There is no decision to judge.")
            return
        self._takeaway()
        screen.say(
            (f"Accuracy {player.accuracy}", "bold"),
            f" of 100, over {count(player.decisions, 'decision')},"
            f" with {count(player.mistakes, 'mistake')}.",
        )
        self._chart()
        for number, decision in enumerate(player.costliest[:_IN_FULL], start=1):
            self.decision(decision, Text(f"{number}.", "bold"))
        self._other_mistakes(player.costliest[_IN_FULL:])

    def _chart(self) -> None:
        rounds = [played for played in self.review.rounds if played.cups[self.seat]]
        chances = [played.chances[self.seat] for played in rounds]
        if self.review.winner is not None or not self.review.rounds[-1].dice[self.seat]:
            chances.append(100 * (self.review.winner == self.seat))
        room = max(8, self.screen.width - 36)
        if len(chances) > room:
            chances = [chances[column * (len(chances) - 1) // (room - 1)] for column in range(room)]
        marks = _BARS if self.screen.unicode else "0123456789"
        wide = min(3, room // len(chances))
        bars = "".join(marks[min(chance, 99) * len(marks) // 100] * wide for chance in chances)
        exact = all(played.solved for played in rounds)
        self.screen.say(
            f"{'Chance' if exact else 'Estimated chance'} to win  {chances[0]}% ",
            (bars, self.cast.colour(self.seat)),
            f" {chances[-1]}%",
        )

    def decision(self, decision: Decision, label: Text) -> None:
        screen, played = self.screen, self.review.rounds[decision.round - 1]
        move, advice = played.moves[decision.move - 1], self._judged[decision.round, decision.move]
        claim = decision.puzzle.situation.claim
        assert advice.reason is not None
        screen.say()
        situation = decision.puzzle.situation
        cup = dice.small(tuple(sorted(sum(situation.seen, situation.cup))))
        others = [len(each) for seat, each in enumerate(played.cups) if each and seat != self.seat]
        against = f"against {'+'.join(map(str, others))} {'die' if others == [1] else 'dice'}"
        against = against if len(others) <= _CUPS_LISTED else f"against {sum(others):,} dice"
        notes = [against, *["opening"] * (not claim), *["aces plain"] * played.polite]
        if not situation.cup:
            notes[0] = "in the other cups" if any(situation.seen) else "with no die in sight"
        screen.say(label, f" Round {decision.round}  ", cup, (f" {', '.join(notes)}", QUIET))
        if claim:
            screen.say(self.cast.name(claim.seat), f" claimed {in_brief(claim)}.", indent=5)
        screen.say(_choice(move.move, advice), indent=5)
        screen.say(reason_text(advice.reason, self._name), indent=5)

    def _takeaway(self) -> None:
        assert self.player.takeaway is not None
        kind, times = self.player.takeaway.kind, self.player.takeaway.times
        self.screen.say((sentence(f"takeaway.{kind}", who=Person(None), n=times), GOLD))
        if kind in get_args(Habit):
            key, own_cup = f"thumb.{kind}", Rules.from_dict(self.review.rules).own_cup
            if own_cup and f"{key}.own_cup" in catalogue():
                key += ".own_cup"
            self.screen.say(sentence(key))

    def _other_mistakes(self, others: Sequence[Decision]) -> None:
        if others:
            self.screen.say()
        for each in others[:_MORE_MISTAKES]:
            move = self.review.rounds[each.round - 1].moves[each.move - 1].move
            choice = _choice(move, self._judged[each.round, each.move])
            self.screen.say((f"Round {each.round:<3} ", QUIET), choice)
        if more := len(others[_MORE_MISTAKES:]):
            self.screen.say((f"And {more} more.", QUIET))

    def try_again(self, record: Record, decision: Decision) -> None:
        """Asks for the move once more, showing only what its player knew."""
        if not decision.puzzle.situation.legal:
            self.screen.say("That was a call out of turn, so there is no turn to take again.")
            return
        earlier = sum(len(played.moves) for played in self.review.rounds[: decision.round - 1])
        view = next(islice(replay(record), earlier + decision.move - 1, None)).view
        screen, cast = self.screen, self.cast
        screen.heading(f"Round {decision.round} again")
        held = [f"{cast.names[seat]} {dice}" for seat, dice in enumerate(view.dice) if dice]
        screen.say((f"Dice: {', '.join(held)}.{'' if view.wild else ' Aces are plain.'}", QUIET))
        for seat, said in view.moves:
            screen.say(cast.column(seat), f"  {spoken(said)}")
        turn.show_choices(screen, view)
        move = self._ask(view)
        worth = weigh(view, [move])
        if is_right(view, move, worth):
            screen.say(("Right.", f"bold {GOOD}"))
        else:
            screen.say(f"Not this time. Better: {spoken(worth.best)}.")
        screen.say(reason_text(reason_for(view, move, worth)))

    def _ask(self, view: View) -> Move:
        while True:
            try:
                move = parse_move(ask(self.screen, turn.question(self.cast, view)))
            except DudoError as error:
                turn.show_refusal(self.screen, view, error.message)
                continue
            if move in view.legal:
                return move
            turn.show_refusal(self.screen, view, "That move is not allowed here.")


def _choice(move: str, advice: Advice) -> Text:
    return Text.assemble(
        sentence(f"advice.{advice.verdict}"),
        " Played: ",
        (spoken(parse_move(move)), BAD if advice.verdict == "mistake" else GOLD),
        ". Better: ",
        (spoken(parse_move(advice.better)) if advice.better else SILENCE, f"bold {GOOD}"),
        ".",
    )
