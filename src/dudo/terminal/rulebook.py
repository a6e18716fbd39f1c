"""The rules in force, in words."""

from dudo.engine.cup import PASO_DICE
from dudo.engine.move import CALZA, REVERSE
from dudo.engine.rules import Rules
from dudo.terminal.screen import GOLD, Screen
from dudo.terminal.words import count

_SUPPLY = {
    "capped": (
        "Supply: capped. A won die comes out of the box of lost dice, and nobody may grow past "
        "the number they started with."
    ),
    "box": (
        "Supply: box. A won die comes out of the box of lost dice, so an empty box pays nothing "
        "for a parry that is let pass. A true parry that is doubted always wins one, because the "
        "doubter's die reaches the box first. A cup may grow past its starting size."
    ),
    "unlimited": "Supply: unlimited. There is always a die to win, and a cup can grow without end.",
}
_PARRY_ACES = {
    "must": "Every wild ace counts towards a parry, even one that spoils it.",
    "may": "A parry may leave out wild aces that would spoil it.",
}
_ACES = {
    "wild": "Aces (ones) are wild: they count as the face bid. A bid on aces counts only aces.",
    "high": (
        "Aces (ones) are wild: they count as the face bid. A bid on aces counts only aces, "
        "and ranks above sixes."
    ),
    "plain": "Aces (ones) are not wild. They are just the lowest face.",
}
_RAISE = {
    "neither_falls": (
        "Go up in count, in face or in both, and down in neither. Over 3x2 you can say 4x2, 3x3 "
        "or 4x3, but not 5x1 or 2x6. Aces are the lowest face."
    ),
    "aces_low": (
        "Bid a higher count of any face, or the same count of a higher face. Aces are the lowest."
    ),
    "aces_high": "Bid a higher count of any face, or the same count of a higher face.",
    "aces_double": (
        "Bid a higher count of any face, or the same count of a higher face. To switch to aces, "
        "halve the count and round up: 3x1 beats 5x4. To leave aces, double it and add one: 7x2 "
        "beats 3x1."
    ),
    "aces_over_half": (
        "Bid a higher count of any face, or the same count of a higher face. To switch to aces, "
        "bid more than half the count: 4x1 beats 6x4, and 3x1 beats 5x4. To leave aces, double "
        "it and add one: 7x2 beats 3x1."
    ),
}
_DIRECTION = (
    "The game starts clockwise, and each round goes the way that the last one went. Before the "
    "first bid the opener may say reverse, once, if more than two players are left."
)
_PASO = (
    "With exactly five dice you may answer a bid with paso, once in a round and truly or not: "
    '"my dice are all different, all alike, or three of one face and two of another". Aces are '
    "plain ones for this. The bid stands, and the next player can only raise it or doubt the paso. "
    "That doubt lifts your cup alone."
)
_OBLIGO = (
    "That player begins this obligo round by saying open (abierto) or closed (cerrado), and until "
    "then nobody sees a die. If it is open, you see every cup but your own. If it is closed, "
    "players with one die see their own cup, and the others see nothing."
)


def show_rules(screen: Screen, rules: Rules) -> None:
    screen.heading(f"The rules of {rules.name}")
    for title, text in _paragraphs(rules):
        screen.say((title, f"bold {GOLD}"))
        screen.say(text, indent=4)
    screen.say()


def _paragraphs(rules: Rules) -> list[tuple[str, str]]:
    paragraphs = [
        (
            "Aim",
            f"Be the last player with dice. Everyone starts with {count(rules.dice, 'die')} and "
            "rolls in secret each round. A roll of one die sets the seats, highest first, "
            "unless the table keeps its own order.",
        ),
        ("Bid", _bid(rules)),
        ("Aces", _ACES[rules.aces]),
        ("Raise", _raise(rules)),
        (
            "Doubt",
            "Challenge the player before you. "
            + ("Their cup alone is lifted. " if rules.own_cup else "Every cup is lifted. ")
            + "If the claim holds you lose a die; if not, they do. The loser opens the next round, "
            "or if they are out, the next player does.",
        ),
    ]
    if rules.supply and rules.parry_aces:
        paragraphs += [
            (
                "Parry",
                "Claim that your own cup holds exactly the standing bid, truly or not. The next "
                "player must now answer you. You cannot parry your own bid, or the same bid twice. "
                + _PARRY_ACES[rules.parry_aces],
            ),
            (
                "Winning a die",
                "A parry wins a die if the next player lets it pass, or doubts it and is wrong. "
                "The supply must have one for you, and it joins your cup when the round ends. "
                + _SUPPLY[rules.supply],
            ),
            (
                "Polite round",
                "Whenever anyone rolls a single die, aces are not wild and the opener's face "
                "stays for the whole round: only the count can rise.",
            ),
        ]
    if REVERSE in rules.calls:
        paragraphs.append(("Direction", _DIRECTION))
    if CALZA in rules.calls:
        paragraphs.append(("Calza", _calza(rules)))
    if _has_paso(rules):
        paragraphs.append(("Paso", f"{_PASO} {_not_when(rules, 'paso')}"))
    if _has_special_round(rules):
        paragraphs.append(("Obligar" if rules.obligar else "Palifico", _special_round(rules)))
    return paragraphs


def _raise(rules: Rules) -> str:
    if rules.order not in ("aces_double", "aces_over_half"):
        return _RAISE[rules.order]
    if not rules.variant.last_die_opens_on_aces:
        unless = ", unless it is a palifico round" if _has_special_round(rules) else ""
    elif rules.dice > 1:
        unless = ", unless the opener has one die"
    else:
        return _RAISE[rules.order]
    return f"{_RAISE[rules.order]} A round cannot open on aces{unless}."


def _calza(rules: Rules) -> str:
    who = "On your turn, call the bid exact and lift every cup."
    if rules.out_of_turn:
        who = (
            "Out of turn, call the bid exact and lift every cup. Anyone with dice may, except the "
            "bidder and the player on turn, until the next move. The first to call has it."
        )
    text = (
        f"{who} If it is exact, you win back a die, unless your cup is full; if not, you lose one. "
        f"You open next, unless you are out. {_not_when(rules, 'calza')}"
    )
    if rules.variant.calza_needs_half:
        text += " At least half of the dice that the game began with must be in play."
    return text


def _not_when(rules: Rules, call: str) -> str:
    special = rules.special_round
    during = f" or in {special.noun}" if special and _has_special_round(rules) else ""
    return f"There is no {call} with two players left{during}."


def _special_round(rules: Rules) -> str:
    text = (
        "The first time each player drops to one die, with more than two players left, the "
        "next round is special: aces are not wild, the opener may bid them, and only the "
        "count can rise."
    )
    if rules.polite_face == "one_die":
        text += (
            " A player with one die may change the face, to any face with a higher count or to a "
            "higher face with the same count. Aces are then the lowest."
        )
    return f"{text} {_OBLIGO}" if rules.obligar else text


def _has_special_round(rules: Rules) -> bool:
    """To start with one die is no drop to one."""
    return (rules.palifico or rules.obligar) and rules.dice > 1


def _has_paso(rules: Rules) -> bool:
    return rules.paso and rules.dice >= PASO_DICE


def _bid(rules: Rules) -> str:
    if rules.own_cup:
        return (
            '3x4 says "my own cup holds at least three fours". You may lie, even about more dice '
            f"than you have. Counts go up to {rules.dice}"
            + (
                "."
                if rules.supply == "capped"
                else ", or to the size of the largest cup if that is more."
            )
        )
    return (
        '3x4 says "all the cups together hold at least three fours". You may lie. '
        "Counts go up to the number of dice in play."
    )
