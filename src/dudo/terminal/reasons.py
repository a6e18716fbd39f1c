"""The coach's reasons in English."""

from msgspec.structs import asdict

from dudo.coach.reasons import Reason, ReasonCode
from dudo.engine.move import Bid, Move
from dudo.engine.spelling import parse_move
from dudo.terminal.words import count, spoken

_SENTENCES: dict[ReasonCode, str] = {
    "only_move": "There is no other move.",
    "unlikely": ("After what was said, the claim of {move} is true only {chance}% of the time."),
    "likely": "After what was said, the claim of {move} is true {chance}% of the time.",
    "wins_more": (
        "Across all the cups that the others may hold, {other} wins the game {other_chance}% of "
        "the time, and {move} {chance}%."
    ),
    "wins_most": ("{move} wins the game {chance}% of the time, and no move does clearly better."),
    "beyond_cup": "The claim of {move} cannot be true: that cup has only {dice}.",
    "overbid": "{has} only {dice}, so everyone can see that {move} is a lie.",
    "cornered": (
        "{holds} no true answer to {move}. A doubt is right only {chance}% of the time, but no "
        "bluff does better."
    ),
    "must_bluff": (
        "{holds} no true answer to {move}, but a doubt is right only {chance}% of the time. A "
        "bluff is the better hope."
    ),
    "sound_bluff": (
        "A bid of {move} is a bluff: {holds} {held}. Strong players mix some in, so that their "
        "bids are hard to read."
    ),
    "unbeatable": "{holds} a true {move}, and nobody has the dice to match it.",
    "hard_to_answer": (
        "{holds} a true {move}, and only {chance}% of cups have a true answer to it."
    ),
    "reserve": "{holds} a true {move}, with {other} still in reserve.",
    "true_bid": "{holds} a true {move}, so whoever doubts it loses a die.",
    "true_parry": (
        "{holds} exactly {move}, so a parry is true, and the next player must answer it."
    ),
    "winning_parry": "{holds} exactly {move}, so a parry is true and wins a die.",
    "false_parry": "A parry claims exactly {move}, and {holds} {held}.",
    "needless_bluff": "There is no need to bluff {move}: {holds} a true {other}.",
    "easy_to_answer": (
        "A bid of {move} is easier to answer: {chance}% of cups can do so truthfully, against "
        "{other_chance}% for {other}."
    ),
    "no_reserve": (
        "After {move} {has} no true raise left. A bid of {other} is true too, and keeps one in "
        "reserve."
    ),
    "far_fetched": (
        "A bluff must be believed: {other_chance}% of such cups hold {other}, but only {chance}% "
        "hold {move}."
    ),
    "beyond_table": ("There cannot be {move}: {holds} {held}, and the others have only {dice}."),
    "own_cup_proves": "{whose} own cup already holds {move}, so a doubt cannot be right.",
    "long_shot": (
        "A bid of {move} needs {needed} from the {dice} that {who} cannot see: {chance}% with "
        "random dice."
    ),
    "no_safe_raise": (
        "Even the safest raise, {move}, is true only {chance}% of the time with random dice."
    ),
    "backed": (
        "{holds} {held} of the {move} already, and the other cups need only {needed}: {chance}% "
        "with random dice."
    ),
    "wrong_face": ("{whose} cup counts {other_held} for {other_face}, but {held} for {face}."),
    "likelier": (
        "A bid of {other} is safer: with random dice it is true {other_chance}% of the time, "
        "against {chance}% for {move}."
    ),
    "their_face": ("Someone else has bid on {face} and may well hold some, which helps {move}."),
    "timid": ("A bid of {other} leaves the next player less room to raise than {move} does."),
    "exact": "With random dice, the table holds exactly {move} {chance}% of the time.",
    "seldom_exact": (
        "With random dice, the table holds exactly {move} only {chance}% of the time."
    ),
    "bluff_parry": (
        "Even as a bluff, a parry hands {move} on to the next player without raising the bid."
    ),
    "winning_bluff": "Even as a bluff, a parry of {move} wins a die unless it is doubted.",
    "true_paso": "{holds} a true paso, so the next player must raise {move} or lose a die.",
    "bluff_paso": "Even as a bluff, a paso hands {move} on to the next player without a raise.",
    "false_paso": "{holds} no paso, so a doubt would cost a die.",
    "rare_paso": (
        "Only {other_chance}% of cups hold a paso, and the safest raise, {move}, is true "
        "{chance}% of the time with random dice."
    ),
    "in_sight": (
        "{who} can see {held} of the dice for {move}. With {dice} out of sight and taken as "
        "random, the bid is true {chance}% of the time."
    ),
    "open_view": "An open round shows {who} {dice}, and hides only one.",
    "gives_away": (
        "A bid of {move} points to the {face} that {holds}. A bid of {other} is lower, and gives "
        "less away."
    ),
}


def reason_text(reason: Reason, name: str | None = None) -> str:
    """Speaks of `name`, or without one to the reader."""
    move, other = (parse_move(text) if text else None for text in (reason.move, reason.other))
    sentence = _SENTENCES[reason.code]
    text = sentence.format_map(
        asdict(reason)
        | {
            "move": move and spoken(move),
            "other": other and spoken(other),
            "face": _face(move),
            "other_face": _face(other),
            "held": reason.held or "none",
            "dice": count(reason.dice, "die"),
            "who": name or "you",
            "whose": f"{name}'s" if name else "your",
            "holds": f"{name} holds" if name else "you hold",
            "has": f"{name} has" if name else "you have",
        }
    )
    # A name keeps its own spelling.
    return text if name and text.startswith(name) else text[0].upper() + text[1:]


def _face(move: Move | None) -> str:
    return spoken(Bid(2, move.face)).split()[1] if isinstance(move, Bid) else ""
