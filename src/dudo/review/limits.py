"""How much work a review may be. It is counted, not timed, so a record always reviews alike."""

from math import comb

from dudo.bots.bidding import bidding_of
from dudo.engine.errors import DudoError
from dudo.engine.record import Record

MAX_PLAYERS = 100
MAX_MOVES = 20_000
# With an unlimited supply, every other move can win the same player a die.
MAX_CUP = 10 + MAX_MOVES // 2
# A full table of ten dice each, which loses none in rounds of two moves.
MAX_DICE_ROLLED = 10 * MAX_PLAYERS * MAX_MOVES // 2
# In units of one move's advice at a small table.
_ADVICE_BUDGET = 2_000
# In hands that a search starts with. A duel's round of five dice each takes about 450.
_SEARCH_BUDGET = 5_000
_LARGEST_SEARCHED = 7


def check_size(record: Record) -> None:
    _check(len(record.players), MAX_PLAYERS, "players")
    _check(sum(len(played.moves) for played in record.rounds), MAX_MOVES, "moves")
    sizes = [len(cup) for played in record.rounds for cup in played.cups]
    _check(max(sizes, default=0), MAX_CUP, "dice in one cup")
    _check(sum(sizes), MAX_DICE_ROLLED, "dice rolled")


def _check(found: int, limit: int, what: str) -> None:
    if found > limit:
        raise DudoError(
            "too_large", f"A review takes {limit:,} {what} at most, and this game has {found:,}."
        )


def advised_moves(record: Record) -> int:
    """How many moves get advice, counting back from the end, where games are decided."""
    left, advised = float(_ADVICE_BUDGET), 0
    for played in reversed(record.rounds):
        # The bot's work grows with the dice that a bid is about, and with the round so far.
        dice = bidding_of(record.rules).effort([len(cup) for cup in played.cups])
        for earlier in reversed(range(len(played.moves))):
            left -= 1 + dice + earlier / 200
            if left < 0:
                return advised
            advised += 1
    return advised


def searched_moves(record: Record) -> int:
    """How many of the last moves may be searched exactly. The earlier ones get estimates."""
    left, searched = float(_SEARCH_BUDGET), 0
    for played in reversed(record.rounds):
        work = _opening_search([len(cup) for cup in played.cups if cup])
        # Each claim rules out hands, and leaves fewer raises.
        for earlier in reversed(range(len(played.moves))):
            left -= work / (1 + earlier)
            if left < 0:
                return searched
            searched += 1
    return searched


def _opening_search(sizes: list[int]) -> float:
    if len(sizes) != 2 or max(sizes) > _LARGEST_SEARCHED:
        return 0
    return comb(max(sizes) + 5, 5) * (min(sizes) / max(sizes)) ** 2
