"""The coach's reasons in English."""

from msgspec.structs import asdict

from dudo.coach.reasons import Reason
from dudo.engine.move import Bid, Move
from dudo.engine.spelling import parse_move
from dudo.terminal.catalogue import Person, sentence
from dudo.terminal.words import listed, spoken


def reason_text(reason: Reason, name: str | None = None) -> str:
    """Speaks of `name`, or without one to the reader."""
    move, other = (parse_move(text) if text else None for text in (reason.move, reason.other))
    values = asdict(reason) | {
        "who": Person(name),
        "move": move and spoken(move),
        "other": other and spoken(other),
        "face": _face(move),
        "held": reason.held or sentence("reason.none"),
        "total": reason.held + reason.usual,
        "said": reason.said and listed([spoken(parse_move(bid)) for bid in reason.said], "and"),
        "chance": f"{reason.chance}%",
        "other_chance": f"{reason.other_chance}%",
    }
    if reason.one_in:
        values["share"] = sentence(f"reason.share.{reason.one_in}")
        values["sum"] = sentence(f"reason.sum.{reason.one_in}", **values)
    text = sentence(f"reason.{reason.code}", **values)
    return f"{text} {reason_text(reason.better, name)}" if reason.better else text


def _face(move: Move | None) -> str:
    return spoken(Bid(2, move.face)).split()[1] if isinstance(move, Bid) else ""
