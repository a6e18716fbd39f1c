"""One game of a match. It follows from the match and its number, whichever process plays it."""

import random
import sys
import traceback
from time import perf_counter

from msgspec import Struct

from dudo.arena.score import Fault, Score
from dudo.bots.outside import describe, load
from dudo.engine.errors import DudoError, quote
from dudo.engine.game import Game
from dudo.engine.move import Bid
from dudo.engine.rules import Rules


class Match(Struct, frozen=True):
    bots: tuple[str, ...]  # levels or module:Class
    rules: Rules
    games: int
    seed: int
    max_moves: int

    @property
    def names(self) -> list[str]:
        """A distinct name for each bot, short enough to stand in a record."""
        short = [spec.rpartition(":")[2] for spec in self.bots]
        return [
            f"{name} {short[:place].count(name) + 1}" if short.count(name) > 1 else name
            for place, name in enumerate(short)
        ]


def play_games(match: Match, numbers: range) -> Score:
    score = Score.empty(len(match.bots))
    for number in numbers:
        _play(match, number, score)
    return score


def _play(match: Match, number: int, score: Score) -> None:
    # Each deal is played once from every seat, so that its luck goes to every bot in turn.
    deal, shift = divmod(number, len(match.bots))
    draw = random.Random(f"{match.seed} deal {deal}")
    order = sorted(range(len(match.bots)), key=lambda _: draw.random())
    order = order[shift:] + order[:shift]
    names = match.names
    game = Game([names[bot] for bot in order], match.rules, seed=_seed(draw), roll_seats=False)

    draw = random.Random(f"{match.seed} game {number}")
    _seed_shared_generators(_seed(draw))
    score.games += 1
    seat, move = 0, None
    try:
        seats = []
        for seat in range(len(order)):
            seats.append(load(match.bots[order[seat]], _seed(draw) % 2**32))
        for _ in range(match.max_moves):
            if game.turn is None:
                break
            seat, move = game.turn, None
            view, started = game.view(seat), perf_counter()
            move = seats[seat].choose(view)
            score.bots[order[seat]].note_move(perf_counter() - started)
            if not isinstance(move, (Bid, str)):
                raise TypeError(f"choose() must return a move or its text, not {quote(move)}")
            game.play(move)
    except (Exception, SystemExit) as error:
        score.note_fault(_fault(error, move, game, number, order[seat]))
        return
    if game.winner is None:
        score.unfinished += 1
    else:
        score.bots[order[game.winner]].wins += 1


def _fault(error: BaseException, move: object, game: Game, number: int, bot: int) -> Fault:
    frames = traceback.extract_tb(error.__traceback__)[1:]
    if move is not None and isinstance(error, DudoError):
        kind, message, frames = error.code, f"played {quote(str(move))}. {error}", []
    else:
        kind, message = type(error).__name__, f"failed with {describe(error)}"
    where = "".join(traceback.format_list(frames[-8:]))
    return Fault(bot, number + 1, kind, message[:500], where, game.record().to_json())


def _seed(draw: random.Random) -> int:
    return int(draw.random() * 2**53)


def _seed_shared_generators(seed: int) -> None:
    """So that a bot that simply calls `random.random()` repeats its games too."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
