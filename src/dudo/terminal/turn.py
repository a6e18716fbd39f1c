"""A person's turn: what they are shown, and how what they type is understood."""

from collections.abc import Collection, Sequence
from functools import partial

from rich.text import Text

from dudo.bots.choices import legal_calls
from dudo.engine.calls import CALLS
from dudo.engine.cup import Cup, counting_faces
from dudo.engine.move import DOUBT, PARRY, Bid, Call, Move
from dudo.engine.rules import Rules
from dudo.engine.view import View
from dudo.terminal import claims, dice
from dudo.terminal.cast import Cast
from dudo.terminal.screen import BAD, QUIET, Screen
from dudo.terminal.words import bidding, listed, spoken, third_person

HELP_WORDS = ("help", "h", "?")
TIP = "Type help, rules or quit at the prompt."
SOLO_TIP = f"{TIP} Type hint to ask the coach."


def show_dice(screen: Screen, cast: Cast, view: View) -> None:
    """The dice that the player may see, marked for the claim."""
    claim = view.claim
    marked = claim and claims.counts_a_face(claim)
    faces = counting_faces(claim.bid.face, view.wild) if claim and marked else ()
    if view.cup:
        screen.say("Your cup  ", _marked(view.cup, faces))
    elif any(view.seen):
        show_other_cups(screen, cast, view.seen, faces)
    else:
        screen.say("You see no dice.")


def show_other_cups(
    screen: Screen, cast: Cast, seen: Sequence[Cup], faces: Collection[int] = ()
) -> None:
    screen.say("You see every cup but your own:")
    for seat, cup in enumerate(seen):
        if cup:
            screen.say(cast.column(seat), "  ", _marked(cup, faces), indent=4)


def _marked(cup: Cup, faces: Collection[int]) -> Text:
    return dice.small(cup, [place for place, die in enumerate(cup) if die in faces])


def show_choices(screen: Screen, view: View) -> None:
    """What the player on turn can do."""
    raises = _lowest_on_offer(view)
    if view.claim is None:
        if raises:
            about = bidding(view.rules).about
            example = Bid(min(2, view.ceiling), 4)
            screen.say((f"Bid on {about}: {example} means at least {spoken(example)}.", QUIET))
        for call in legal_calls(view):
            meaning = CALLS[call].help.partition("; or ")[0]  # Without its other spellings.
            screen.say((f"{'Or say' if raises else 'Say'} {call}: {meaning}.", QUIET))
        return
    choices = [f"raise ({' '.join(map(str, raises))} or more)"] if raises else []
    worded: dict[Call, str] = {
        PARRY: f"parry ({_prize(view)})",
        DOUBT: claims.what_is_doubted(view.claim),
    }
    choices += [worded.get(call, call) for call in legal_calls(view)]
    screen.say((f"You can {listed(choices)}.", QUIET))


def _prize(view: View) -> str:
    if view.parry_wins_die:
        return "for a die"
    return "for a die if true and doubted" if view.parry_wins_if_doubted else "no die to win"


def question(cast: Cast, view: View, by_bot: bool = False) -> Text:
    """The prompt, which holds the claim to answer."""
    if view.claim is None:
        may_bid = isinstance(view.legal[0], Bid)
        return Text("  Your opening bid" if may_bid else f"  {listed(view.legal).capitalize()}?")
    seat = view.claim.seat
    name = cast.bot_for(seat) if by_bot else cast.name(seat)
    verb = third_person if by_bot else partial(cast.verb, seat)
    return Text.assemble("  ", name, " ", claims.stands(verb, view.claim, view.rules))


def _lowest_on_offer(view: View) -> list[Bid]:
    """From `legal`, which an obligo's choice or a lesson makes shorter than the rules would."""
    lowest: dict[int, Bid] = {}
    for move in view.legal:
        if isinstance(move, Bid):
            lowest.setdefault(move.face, move)
    return list(lowest.values())


def show_refusal(screen: Screen, view: View, reason: str) -> None:
    screen.say((reason, BAD))
    if raises := _lowest_on_offer(view):
        screen.say(f"Lowest {'raises' if view.claim else 'bids'}: {listed(raises)}.")
    elif view.claim:
        screen.say(f"No raise is left: {listed(view.legal)}.")
    else:
        screen.say(f"Say {listed(view.legal)}.")


def show_too_late(screen: Screen, cast: Cast, seat: int, move: Move) -> None:
    """For the loser of a race between a call out of turn and the next move."""
    screen.say(("Too late: ", f"bold {BAD}"), cast.name(seat), f" came first, with {spoken(move)}.")


def begins_a_call(typed: str, rules: Rules) -> bool:
    """Whether a line that was cut short was on its way to a call out of turn."""
    first = "".join(typed.casefold().split()[:1])
    words = (word for call in rules.out_of_turn for word in (call, *CALLS[call].spellings))
    return bool(first) and any(word.startswith(first) for word in words)


def move_help(rules: Rules) -> list[tuple[str, str]]:
    about = f"{bidding(rules).about} {bidding(rules).holds}"
    return [
        ("3x4", f"bid that {about} at least three fours; or 3 4, three fours"),
        *(
            (str(call), "out of turn, " * (call in rules.out_of_turn) + rule.help)
            for call, rule in CALLS.items()
            if call in rules.calls
        ),
        ("rules", "read the rules of this game"),
    ]


def show_help(screen: Screen, entries: list[tuple[str, str]]) -> None:
    width = max(len(word) for word, _ in entries)
    screen.say()
    for word, meaning in entries:
        screen.say((word.ljust(width + 2), "bold"), meaning)
    screen.say()
