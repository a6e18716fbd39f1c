"""Tells a review: the summary, a player's own game, and the game move by move."""

from collections.abc import Sequence
from itertools import accumulate

from rich.text import Text

from dudo.engine.errors import DudoError
from dudo.engine.move import CALZA, PARRY, Bid
from dudo.engine.record import Record
from dudo.engine.rules import Rules
from dudo.engine.spelling import parse_move
from dudo.review import review
from dudo.review.report import Moment, MoveReview, RoundReview
from dudo.terminal import dice
from dudo.terminal.cast import YOU, Cast, shown_name
from dudo.terminal.keyboard import Quit, ask, forget_typing, interactive, word_of
from dudo.terminal.own_game import SILENCE, OwnGame
from dudo.terminal.reasons import reason_text
from dudo.terminal.rulebook import rules_in_brief
from dudo.terminal.screen import BAD, GOLD, GOOD, QUIET, Screen
from dudo.terminal.words import bidding, count, listed, special_round_name, spoken

_BARS = " ▁▂▃▄▅▆▇"
_VERDICTS = {"best": GOOD, "sound": "", "risky": GOLD, "mistake": f"bold {BAD}"}
_COLUMNS = ("place", "accuracy", "bluffs", "got away", "unlucky", "doubts", "parry dice", "luck")
_FEW = 3
_FEW_PEOPLE = 6
_KEY = (
    "Odds: the chance that the move was true or right, as its player could know it. "
    "Verdicts judge the decision, not the outcome. They are estimates, or come from the "
    "two-player solution where a round says so. A lucky bid was a bluff that came true."
)


def offer_review(screen: Screen, record: Record) -> None:
    if not interactive():
        return
    forget_typing(screen)
    try:
        if not word_of(ask(screen, Text("  See who bluffed? [Y/n]"))).startswith("n"):
            teller = ReviewTeller(screen, record)
            teller.summary()
            teller.step_through(teller.own_game())
    except Quit:
        pass
    except DudoError as error:
        screen.say((error.message, BAD))


class ReviewTeller:
    def __init__(self, screen: Screen, record: Record) -> None:
        reviewed = review(record)
        self._stand_ins = dict(record.notes.stand_ins)
        self._earlier = list(accumulate((len(each.moves) for each in reviewed.rounds), initial=0))
        self.screen, self.review, self._record = screen, reviewed, record
        self.rules = Rules.from_dict(reviewed.rules)
        self.cast = Cast([player.name for player in reviewed.players])

    def summary(self) -> None:
        screen, reviewed = self.screen, self.review
        screen.heading("Review")
        screen.say((rules_in_brief(self.rules), QUIET))
        length = f"{count(len(reviewed.rounds), 'round')} and {count(reviewed.moves, 'move')}."
        if reviewed.winner is None:
            screen.say(f"Unfinished after {length}")
        else:
            screen.say(self.cast.name(reviewed.winner), f" won after {length}")
        if reviewed.helped:
            screen.say("The coach helped in this game.")
        if reviewed.advised < reviewed.moves:
            screen.say(f"The game is long, so only its last {reviewed.advised:,} moves are judged.")
        if reviewed.rounds:
            self._chart()
            self._players()
            self._noses()
        if reviewed.moments:
            screen.heading("Moments that decided it")
            for moment in reviewed.moments:
                screen.say((f"Round {moment.round:<3} ", QUIET), self._moment(moment))
        screen.say()

    def own_game(self, me: int | None = None) -> list[OwnGame]:
        """Tells the game of the seat `me`, or else of the people who played, and returns those."""
        players = self.review.players
        people = [seat for seat, player in enumerate(players) if not player.bot]
        seats = [me] if me is not None else people[:_FEW_PEOPLE] if self.review.rounds else []
        games = [OwnGame(self.screen, self.review, self.cast, s, len(seats) == 1) for s in seats]
        if len(games) == 1:
            games[0].tell()
        elif faulted := [game for game in games if game.player.costliest]:
            self.screen.heading("What cost each player most")
            for number, game in enumerate(faulted, start=1):
                label = Text(f"{number}. ") + self.cast.name(game.seat) + "."
                game.decision(game.player.costliest[0], label)
        self.screen.say()
        return games

    def every_round(self) -> None:
        if self.review.rounds:
            self.screen.say((_KEY, QUIET))
        for number in range(1, len(self.review.rounds) + 1):
            self._round(number)

    def step_through(self, told: Sequence[OwnGame]) -> None:
        """Shows the rounds that are asked for, until the last has been shown."""
        rounds, shown = len(self.review.rounds), 0
        costly = [(game, game.player.costliest[: 1 if told[1:] else _FEW]) for game in told]
        again = [(game, decision) for game, decisions in costly for decision in decisions]
        tries = {f"try {number}": each for number, each in enumerate(again, start=1)}
        if tries:
            self.screen.say((f"Type {listed(list(tries))} to make that decision again.", QUIET))
        while shown < rounds:
            self.screen.say()
            prompt = f"  Enter for round {shown + 1} of {rounds}, a round's number, or quit"
            answer = ask(self.screen, Text(prompt))
            if word_of(answer) in tries:
                game, decision = tries[word_of(answer)]
                game.try_again(self._record, decision)
                continue
            if answer and answer not in map(str, range(1, rounds + 1)):
                self.screen.say((f"The rounds are numbered from 1 to {rounds}.", BAD))
                continue
            if not shown:
                self.screen.say((_KEY, QUIET))
            shown = int(answer or shown + 1)
            self._round(shown)

    def _chart(self) -> None:
        self.screen.heading("Dice over the rounds")
        held = [(self.rules.dice,) * len(self.cast.names), *(r.dice for r in self.review.rounds)]
        room = max(8, self.screen.width - self.cast.width - 12)
        if len(held) > room:
            held = [held[column * (len(held) - 1) // (room - 1)] for column in range(room)]
        most, wide = max(map(max, held)), min(3, room // len(held))
        for seat in range(len(self.cast.names)):
            bars = "".join(self._bar(each[seat], most) * wide for each in held)
            last = f"  {held[-1][seat] or 'out'}"
            self.screen.say(self.cast.column(seat), "  ", (bars, self.cast.colour(seat)), last)

    def _bar(self, held: int, most: int) -> str:
        if self.screen.unicode:
            return _BARS[-(-held * (len(_BARS) - 1) // most)]
        return " 123456789+"[min(held, 10)]

    def _players(self) -> None:
        self.screen.heading("Players")
        self._row(Text(" " * self.cast.width), _COLUMNS, QUIET)
        players = self.review.players
        for seat in sorted(range(len(players)), key=lambda seat: players[seat].place or 0):
            p = players[seat]
            figures = (
                p.place or "-",
                "-" if p.accuracy is None else p.accuracy,
                f"{p.bluffs}/{p.claims}",
                p.bluffs_unpunished,
                p.unlucky,
                f"{p.doubts_right}/{p.doubts}",
                p.parry_dice,
                p.luck,
            )
            self._row(self.cast.column(seat), figures, "")
        unlucky = "" if self.rules.own_cup else "Unlucky bids were likely, yet false. "
        key = f"{unlucky}Doubts: right/made. Luck ranks the cups from 0 to 100; 50 is average."
        self.screen.say((key, QUIET))

    def _noses(self) -> None:
        noses, fooled = self.review.noses[:_FEW], self.review.fooled[:_FEW]
        if noses or fooled:
            self.screen.heading("Noses, and who fooled whom" if noses else "Who fooled whom")
        for nose in noses:
            calls = f"{nose.right} of {count(nose.calls, 'side call')} right"
            figures = f": {calls}, {count(nose.lies_spotted, 'lie')} spotted, score {nose.score}."
            self.screen.say(self._reader(nose.name, nose.seat), figures)
        for each in fooled:
            times = {1: "once", 2: "twice"}.get(each.times, count(each.times, "time"))
            victim = self._reader(each.name, each.seat)
            self.screen.say(self.cast.name(each.by), " fooled ", victim, f" {times}.")

    def _reader(self, name: str, seat: int | None) -> Text:
        return Text(shown_name(name)) if seat is None else self.cast.name(seat)

    def _row(self, name: Text, figures: Sequence[object], style: str) -> None:
        cells = [
            str(figure).rjust(len(title) + 2)
            for title, figure in zip(_COLUMNS, figures, strict=True)
            if title != ("unlucky" if self.rules.own_cup else "parry dice")
        ]
        self.screen.whole("  ", name, ("".join(cells), style))

    def _moment(self, moment: Moment) -> Text:
        rounds, name = self.review.rounds, self.cast.name(moment.seat)
        played = rounds[moment.round - 1]
        move = played.moves[moment.move - 1]
        by_bot = self._moved_by(moment.round, moment.move)
        mover = (self.cast.bot_for if by_bot else self.cast.name)(move.seat)
        if move.seat == moment.seat and moment.kind not in ("swing", "lead"):
            name = mover
        match moment.kind:
            case "bluff":
                truth = bidding(self.rules).holding
                said = "parried" if move.move == PARRY else "bid"
                return (
                    name
                    + f" {said} {_bid(move)} {truth} {move.found or 'none'}, and got away with it."
                )
            case "parry":
                held = count(len(played.cups[moment.seat]), "die")
                return (
                    name + f", on {held}, won one with a {'true' if move.true else 'false'} parry."
                )
            case "mistake":
                assert move.advice is not None
                better = move.advice.better or SILENCE
                return name + f" chose {move.move} over {better}, and lost a die."
            case "swing":
                before, after = played.chances, rounds[moment.round].chances
                change = f"{before[moment.seat]}% to {after[moment.seat]}%"
                return name + f" went from {change} to win."
            case "lead":
                return name + " took the lead for good."
            case "final":
                if move.true:
                    return name + f" won the game by doubting {_bid(move)}."
                doubter = Text("a bot for ") + self.cast.name(move.seat) if by_bot else mover
                return name + " won the game when " + doubter + f" wrongly doubted {_bid(move)}."

    def _round(self, number: int) -> None:
        played, screen = self.review.rounds[number - 1], self.screen
        kind = f", {special_round_name(self.rules)}"
        screen.heading(f"Round {number}{kind if played.polite else ''}")
        longest = max(map(len, played.cups))
        for seat, cup in enumerate(played.cups):
            if cup:
                chance = f" {played.chances[seat]}% to win" if played.solved else ""
                gap = "    " * (longest - len(cup)) if chance else ""
                screen.say(self.cast.column(seat), "  ", dice.small(cup), gap, (chance, QUIET))
        screen.say()
        advice = played.moves[-1].advice
        source = f"({advice.source})" if advice else ""
        screen.say((f"{'':{self.cast.width + 22}}odds  verdict  {source}", QUIET))
        for made, move in enumerate(played.moves, start=1):
            self._move(move, self._moved_by(number, made))
        self._result(played)

    def _moved_by(self, round: int, move: int) -> str | None:
        return self._stand_ins.get(self._earlier[round - 1] + move)

    def _move(self, move: MoveReview, by: str | None) -> None:
        verdict = (move.advice.verdict, _VERDICTS[move.advice.verdict]) if move.advice else ""
        false = "bluff" if move.bluff else "unlucky"
        true = "lucky" if move.bluff else "true"
        marks = ("wrong", "right") if move.reveals else (false, true)
        self.screen.whole(
            "  ",
            self.cast.column(move.seat),
            (f"  {move.move:<7}", "bold"),
            (f" {marks[move.true] if move.bid else '':<8}", GOOD if move.true else BAD),
            ("+1 " if move.won_die else "   ", GOOD),
            f"{move.odds:>4}%  " if move.bid else " " * 7,
            (f"(by {'the clock' if by == 'clock' else 'a stand-in'})", GOLD) if by else verdict,
        )
        advice = move.advice
        if advice and advice.reason and advice.verdict in ("risky", "mistake") and not by:
            name = self.cast.names[move.seat]
            why = reason_text(advice.reason, None if name == YOU else name)
            self.screen.say((f"Better: {advice.better or SILENCE}. {why}", QUIET), indent=6)

    def _result(self, played: RoundReview) -> None:
        if (last := played.moves[-1]).move == CALZA and last.true:
            self.screen.say(self.cast.name(last.seat), " called calza right: nobody lost a die.")
        if played.loser is not None:
            out = "" if played.dice[played.loser] else ", the last one"
            self.screen.say(self.cast.name(played.loser), f" lost a die{out}.")


def _bid(move: MoveReview) -> str:
    bid = parse_move(move.bid)
    assert isinstance(bid, Bid)
    return spoken(bid)
