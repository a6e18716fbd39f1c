"""Tells a game as it goes. It is handed the engine's results and works out no rule itself."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.text import Text

from dudo.engine.cup import Cup
from dudo.engine.move import CALZA, REVERSE, Bid, Move
from dudo.engine.reveal import Reveal, counted
from dudo.engine.round import CLOCKWISE
from dudo.engine.rules import Rules
from dudo.engine.seating import Throw
from dudo.engine.turn import Outcome
from dudo.terminal import claims, dice, turn
from dudo.terminal.cast import Cast
from dudo.terminal.round_facts import RoundFacts
from dudo.terminal.screen import BAD, GOLD, GOOD, QUIET, Screen
from dudo.terminal.words import count, special_round_name, third_person

# A larger table is told in running text, to fit on one screen.
_LISTED_SEATS = 8
_DRAWN_COUNT = 12
_SIGHT = {
    "obligo": "Nobody sees a die until the opener says open or closed.",
    "open": "Each player sees every cup but their own.",
    "closed": "Players with one die see their own cup, and the others see nothing.",
}


class Narrator:
    def __init__(self, screen: Screen, names: Sequence[str], rules: Rules) -> None:
        self.screen = screen
        self.cast = Cast(names)
        self.rules = rules

    def seating(self, throws: Sequence[Throw], seats: Sequence[int]) -> None:
        """`seats` says who sits in each seat, by the numbers that `throws` uses."""
        if not throws:
            return
        seat_of = {player: seat for seat, player in enumerate(seats)}
        self.screen.heading("Rolling for seats")
        for number, throw in enumerate(throws):
            rolls = [self.cast.name(seat_of[who]) + " " + dice.small([face]) for who, face in throw]
            self.screen.say(("Tied, again:  " if number else "", QUIET), Text(" ").join(rolls))
            self.screen.pause(1.6 / len(throws))
        order = Text(", ").join(map(self.cast.name, range(len(seats))))
        self.screen.say("Highest first, the seats are: ", order, ".")
        self.screen.pause(1)

    def round(self, now: RoundFacts, notes: Mapping[int, str] | None = None) -> None:
        """The start of a round. `notes` are remarks on seats, such as "you"."""
        held, box = now.dice, now.box
        self.screen.heading(f"Round {now.number}")
        if len(held) > _LISTED_SEATS:
            seats = [self.cast.name(seat) + f" ■{n}" for seat, n in enumerate(held) if n]
            self.screen.say(Text("  ").join(seats))
        else:
            room = min(max(self.rules.dice, *held), _DRAWN_COUNT)
            for seat, n in enumerate(held):
                self.screen.say(
                    self.cast.column(seat),
                    ("  " + "■ " * min(n, room), self.cast.colour(seat)),
                    ("· " * (room - n), QUIET),
                    f" {count(n, 'die') if n else 'out':<8}",
                    ((notes or {}).get(seat, ""), QUIET),
                )
        if not self.rules.own_cup:
            self.screen.say((f"{sum(held)} dice on the table", QUIET))
        elif self.rules.has_box:
            in_box = f"{count(box, 'die')} in the box" if box else "The box is empty"
            self.screen.say((in_box, QUIET))
        self.terms(now)
        self.screen.say()

    def terms(self, now: RoundFacts) -> None:
        """What sets this round apart, and which way it goes if that can change."""
        if now.polite:
            name = f"{special_round_name(self.rules).capitalize()} round"
            chosen = f", {now.kind}" if now.kind in self.rules.calls else ""
            unless = " unless its player has one die" * (self.rules.polite_face == "one_die")
            self.screen.say(
                (f"{name}{chosen}: ", f"bold {GOLD}"),
                f"aces are not wild, and a raise must keep the face{unless}.",
                f" {_SIGHT[now.kind]}" if now.kind in _SIGHT else "",
            )
        if (
            REVERSE in self.rules.calls
            and now.turn is not None
            and now.dice.count(0) + 2 < len(now.dice)
        ):
            self.screen.say("Play goes ", self._way(now, now.turn))

    def _way(self, now: RoundFacts, first: int) -> Text:
        seats = now.seats_from(first)
        order = Text(" → ").join(map(self.cast.name, seats[:_LISTED_SEATS]))
        way = "clockwise" if now.direction == CLOCKWISE else "anticlockwise"
        return Text.assemble((way, "bold"), ": ", order, " → ..." * (len(seats) > _LISTED_SEATS))

    def sight(self, cup: Cup, seen: Sequence[Cup], wild: bool) -> None:
        """The dice that a player may see, if any."""
        if cup:
            note = "  ★ is a wild ace" if wild and 1 in cup else ""
            self.screen.say("Your cup", (note, QUIET))
            for line in dice.large(cup, wild) if self._fits(cup) else [dice.small(cup)]:
                self.screen.say(line)
        if any(seen):
            self.screen.say()
            turn.show_other_cups(self.screen, self.cast, seen)
        if cup or any(seen):
            self.screen.say()

    def outcome(self, outcome: Outcome, standing: Bid | None, now: RoundFacts) -> None:
        self.move(outcome.seat, outcome.move, standing, now)
        if outcome.die_won is not None:
            self.die_won(outcome.die_won)
        if outcome.reveal:
            self.reveal(outcome.reveal)

    def move(
        self, seat: int, move: Move, standing: Bid | None, now: RoundFacts, by: str | None = None
    ) -> None:
        """`now` is from after the move. `by` is "clock" or "stand_in" if a bot made it instead."""
        excuse = (
            "" if by is None else "out of time, so a bot " if by == "clock" else "(stand-in) a bot "
        )
        verb = partial(self.cast.verb, seat) if by is None else third_person
        if move is REVERSE:
            said = Text(f"{verb('reverse')}, so play goes ") + self._way(now, seat)
        elif sight := _SIGHT.get(str(move)):
            said = Text.assemble(f"{verb('say')} ", (str(move), f"bold {GOLD}"), f". {sight}")
        else:
            said = claims.said(verb, move, standing)
        self.screen.say(self.cast.column(seat), "  ", excuse, said)

    def moves(
        self,
        moves: Sequence[tuple[int, Move]],
        now: RoundFacts,
        told: int = 0,
        by: Sequence[str | None] = (),
    ) -> None:
        """A round's moves, but for the first `told`."""
        standing, stand_ins = None, dict(enumerate(by))
        for number, (seat, move) in enumerate(moves):
            if number >= told:
                self.move(seat, move, standing, now, stand_ins.get(number))
            standing = move if isinstance(move, Bid) else standing

    def die_won(self, seat: int) -> None:
        self.screen.say(
            ("+ ", f"bold {GOOD}"), self.cast.does(seat, "win", " a die: the parry went undoubted.")
        )

    def reveal(
        self, reveal: Reveal, by: Sequence[str | None] = (), then: Callable[[], None] | None = None
    ) -> None:
        """`then` adds to the verdict, before the pause in which it is read."""
        self.screen.pause(0.7)
        self.screen.say()
        shown = [(seat, cup) for seat, cup in enumerate(reveal.cups) if cup]
        if not claims.counts_a_face(reveal.claim):
            self._lift_cup(reveal, reveal.claim.seat, wild=False)
        elif len(shown) == 1 and self._fits(shown[0][1]):
            self._count_cup(reveal, shown[0][0])
        else:
            self._count_cups(reveal, shown)
        self.screen.pause(0.4)
        self.verdict(reveal, by)
        if then:
            then()
        self.screen.pause(1.6)

    def verdict(self, reveal: Reveal, by: Sequence[str | None] = ()) -> None:
        """`by` says, as for `move`, who made the claim and the call."""
        cast = self.cast
        speaker = reveal.caller if reveal.call is CALZA else reveal.claim.seat
        by_bot = any(by[1:] if reveal.call is CALZA else by[:1])
        name = cast.bot_for(speaker) if by_bot else cast.name(speaker)
        self.screen.say(name, f" {claims.judged(reveal, self.rules)}")
        if reveal.loser is not None:
            out = f" and {cast.verb(reveal.loser, 'are')} out" if reveal.out is not None else ""
            self.screen.say(("- ", f"bold {BAD}"), cast.does(reveal.loser, "lose", f" a die{out}."))
        if reveal.gainer is not None:
            self.screen.say(("+ ", f"bold {GOOD}"), cast.does(reveal.gainer, "win", " a die."))
        elif reveal.loser is None:
            self.screen.say("The call was right, but a full cup takes no more dice.")

    def winner(self, seat: int, left: bool = False) -> None:
        self.screen.heading("Game over")
        star = ("★", f"bold {GOLD}")
        if left:
            name = self.cast.name(seat)
            self.screen.say("A bot wins the game in the seat that ", name, " left.")
        else:
            self.screen.say(star, " ", self.cast.does(seat, "win", " the game! "), star)
        self.screen.say()

    def _fits(self, cup: Cup) -> bool:
        return len(cup) * dice.DIE_WIDTH + 2 <= self.screen.width

    def _lift_cup(self, reveal: Reveal, seat: int, wild: bool) -> None:
        cup, places = reveal.cups[seat], counted(reveal)[seat]
        self.screen.say(self.cast.does(seat, "lift", " the cup:"))
        for line in dice.large(cup, wild, places) if self._fits(cup) else [dice.small(cup, places)]:
            self.screen.say(line)

    def _count_cup(self, reveal: Reveal, seat: int) -> None:
        places = counted(reveal)[seat]
        self._lift_cup(reveal, seat, reveal.wild)
        stages = [Text()]
        for number, place in enumerate(places, start=1):
            gap = " " * (place * dice.DIE_WIDTH + 4 - len(stages[-1]))
            stages.append(stages[-1] + Text.assemble(gap, (str(number), f"bold {GOLD}")))
        self.screen.unfold(stages, min(1.5, 0.4 * len(stages)))

    def _count_cups(self, reveal: Reveal, shown: list[tuple[int, Cup]]) -> None:
        total, longest = 0, max(len(cup) for _, cup in shown)
        places = counted(reveal)
        for seat, cup in shown:
            total += len(places[seat])
            self.screen.say(
                self.cast.column(seat),
                "  ",
                dice.small(cup, places[seat]),
                "    " * (longest - len(cup)),
                (f" +{len(places[seat])} = ", QUIET),
                (str(total), f"bold {GOLD}"),
            )
            self.screen.pause(1.5 / len(shown))
        self.screen.say()
