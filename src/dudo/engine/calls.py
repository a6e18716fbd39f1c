"""Each call: when it is refused, and what it does."""

from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from dudo.engine.box import die_to_win
from dudo.engine.claim import claim_over, make_claim
from dudo.engine.cup import PASO_DICE, Cup
from dudo.engine.errors import Refusal
from dudo.engine.move import CALZA, CLOSED, DOUBT, OPEN, PARRY, PASO, REVERSE, Call
from dudo.engine.position import Position
from dudo.engine.reveal import Reveal, end_round, lift
from dudo.engine.round import Sight, other_cups_only, own_last_die_only

# The next position, the seat whose parry has just won a die, and the reveal if the round ended.
Effect = tuple[Position, int | None, Reveal | None]


class CallRule(Struct, frozen=True, kw_only=True):
    """Both functions are given the position and the seat that calls. Only `play` sees cups."""

    answers: bool = True  # whether it needs a claim to answer, so that no opener may make it
    once: bool = False  # whether a seat has it only once in a round
    refusal: Callable[[Position, int], Refusal | None] | None = None  # any other reason
    play: Callable[[Position, int, tuple[Cup, ...]], Effect]
    help: str
    # Beside the call's own name. No accents or spaces, so that "spot on" and "spot-on" read alike.
    spellings: tuple[str, ...] = ()


_OWN_BID = Refusal(
    "own_bid", "Each player speaks to a bid once: you made this one, so you cannot parry it."
)
_CALZA_TWO_LEFT = Refusal("calza_two_left", "Calza is not allowed with two players left.")
_CALZA_PASO = Refusal("after_paso", "A paso is answered with a raise or a doubt, and no calza.")
_CALZA_LATE = Refusal("calza_late", "Calza needs half of the game's dice to be still in play.")
_PASO_POLITE = Refusal("paso_polite", "Paso is not allowed in an obligo round.")
_PASO_TWO_LEFT = Refusal("paso_two_left", "Paso is not allowed with two players left.")
_PASO_PASO = Refusal("after_paso", "A paso is answered with a raise or a doubt, and no paso.")
_PASO_DICE = Refusal("paso_dice", "Paso takes exactly five dice.")
_REVERSE_TWO_LEFT = Refusal("reverse_two_left", "With two players left there is no reverse.")
_REVERSE_LATE = Refusal("reverse_late", "Only the opener may reverse, before the first bid.")
_NO_CHOICE = Refusal("no_choice", "Open or closed is said once, to begin an obligo round.")


def _doubt(position: Position, seat: int, cups: tuple[Cup, ...]) -> Effect:
    shown = lift(position, cups)
    claimant, gainer = shown.claim.seat, None
    if shown.true and shown.claim.parry:
        held = position.dice[claimant] + position.won[claimant]
        # The doubter's die reaches the box first.
        if die_to_win(position.rules, held, position.box + 1):
            gainer = claimant
    loser = seat if shown.true else claimant
    after, reveal = end_round(position, seat, DOUBT, shown, not shown.true, loser, gainer)
    return after, None, reveal


def _against_parry(position: Position, seat: int) -> Refusal | None:
    # Parries follow the bid round the table, so the bidder is the first to speak twice.
    return _OWN_BID if seat == position.bidder else None


def _parry(position: Position, seat: int, cups: tuple[Cup, ...]) -> Effect:
    assert position.claim is not None
    after, die_won = make_claim(position, claim_over(position.claim.bid, seat, PARRY))
    return after, die_won, None


def _against_calza(position: Position, seat: int) -> Refusal | None:
    rules, dice = position.rules, position.dice
    if position.kind.locked_face and rules.special_round:
        return Refusal("calza_polite", f"Calza is not allowed in {rules.special_round.noun}.")
    if position.left == 2:
        return _CALZA_TWO_LEFT
    if position.claim and position.claim.paso:
        return _CALZA_PASO
    late = rules.variant.calza_needs_half and 2 * sum(dice) < rules.dice * len(dice)
    return _CALZA_LATE if late else None


def _calza(position: Position, seat: int, cups: tuple[Cup, ...]) -> Effect:
    shown = lift(position, cups)
    right = shown.found == shown.claim.bid.count
    has_room = position.dice[seat] + position.won[seat] < position.rules.dice
    loser, gainer = None if right else seat, seat if right and has_room else None
    after, reveal = end_round(position, seat, CALZA, shown, right, loser, gainer)
    return after, None, reveal


def _against_paso(position: Position, seat: int) -> Refusal | None:
    if position.kind.locked_face:
        return _PASO_POLITE
    if position.left == 2:
        return _PASO_TWO_LEFT
    if position.claim and position.claim.paso:
        return _PASO_PASO
    return None if position.dice[seat] == PASO_DICE else _PASO_DICE


def _paso(position: Position, seat: int, cups: tuple[Cup, ...]) -> Effect:
    assert position.claim is not None
    after, _ = make_claim(position, claim_over(position.claim.bid, seat, PASO))
    return after, None, None


def _against_reverse(position: Position, seat: int) -> Refusal | None:
    if position.left == 2:
        return _REVERSE_TWO_LEFT
    return _REVERSE_LATE if position.claim else position.kind.no_bids


def _reverse(position: Position, seat: int, cups: tuple[Cup, ...]) -> Effect:
    kind = replace(position.kind, direction=-position.kind.direction)
    return replace(position, kind=kind), None, None


def _against_choice(position: Position, seat: int) -> Refusal | None:
    return None if position.kind.no_bids else _NO_CHOICE


def _choose(call: Call, sees: Sight, position: Position, seat: int, cups: object) -> Effect:
    kind = replace(position.kind, sees=sees, no_bids=None, name=call.value)
    return replace(position, kind=kind), None, None


CALLS: Final[dict[Call, CallRule]] = {
    DOUBT: CallRule(
        play=_doubt,
        help="say that the last claim is false; or d, dudo, liar",
        spellings=(
            *("d", "dudo", "lodudo", "duvido", "challenge", "call"),
            *("liar", "lie", "lying", "bluff", "bluffing"),
            *("dudar", "dudas", "mentira", "mientes", "mentiroso", "mentirosa"),
            *("duvidar", "duvida"),
            *("zweifeln", "zweifle", "zweifel", "anzweifeln", "bezweifle"),
            *("luge", "luege", "lugst", "lugner", "glaubenicht", "glaubnicht", "glaubstnicht"),
        ),
    ),
    PARRY: CallRule(
        refusal=_against_parry,
        play=_parry,
        help="claim that your cup holds exactly the standing bid; or p",
        spellings=(
            "p",
            *("parar", "paro", "paras", "parada", "aparar", "aparo", "apara", "aparada"),
            *("parade", "parieren", "pariere", "parierst"),
        ),
    ),
    CALZA: CallRule(
        refusal=_against_calza,
        play=_calza,
        help="call the standing bid exact; or spot on",
        spellings=(
            *("calzo", "spoton", "exact", "exactly", "calzar", "exacto", "exacta", "exactamente"),
            *("genau", "stimmtgenau", "exato", "exata", "exatamente", "cravar", "cravo"),
        ),
    ),
    PASO: CallRule(
        once=True,
        refusal=_against_paso,
        play=_paso,
        help="claim five dice all different, all alike, or three and two; or pass",
        spellings=("pass", "pasar", "pasas", "passo", "passar", "passa", "passe", "passen"),
    ),
    REVERSE: CallRule(
        answers=False,
        once=True,
        refusal=_against_reverse,
        play=_reverse,
        help="turn the direction of play, before you open",
        spellings=(
            *("turnaround", "otherway", "changedirection"),
            *("reversa", "alreves", "invertir", "invierto", "cambio", "cambiodesentido"),
            *("cambiarsentido", "cambiarelsentido", "inverter", "inverto", "inverterosentido"),
            *("umkehren", "umdrehen", "andersherum", "andersrum", "richtungswechsel"),
        ),
    ),
    OPEN: CallRule(
        answers=False,
        refusal=_against_choice,
        play=partial(_choose, OPEN, other_cups_only),
        help="everyone sees every cup but their own; or abierto",
        spellings=("abierto", "abierta", "obligoabierto", "aberto", "aberta", "offen"),
    ),
    CLOSED: CallRule(
        answers=False,
        refusal=_against_choice,
        play=partial(_choose, CLOSED, own_last_die_only),
        help="only players with one die see their cup; or cerrado",
        spellings=(
            *("close", "cerrado", "cerrada", "obligocerrado"),
            *("fechado", "fechada", "geschlossen", "verdeckt"),
        ),
    ),
}
