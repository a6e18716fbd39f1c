"""A reason: a code, and the facts that its sentence names."""

from typing import Literal

from msgspec import Struct

from dudo.engine.move import Bid
from dudo.engine.view import View

# The sentences are in web/src/words/*/later/reasons.json.
ReasonCode = Literal[
    # Any game
    "only_move",
    "no_reserve",
    "timid",
    "too_high",
    "let_off",
    "raise_returns",
    "doubt_now",
    "crowd_doubt",
    "doubt_ends",
    # Bids on one's own cup
    "beyond_cup",
    "rare_claim",
    "rare_parry",
    "forced_claim",
    "cornered",
    "ordinary_claim",
    "opening_claim",
    "jumped_claim",
    "needless_doubt",
    "empty_doubt",
    "overbid",
    "false_bid",
    "wild_bluff",
    "needless_bluff",
    "far_fetched",
    "must_bluff",
    "sound_bluff",
    "unbeatable",
    "hard_to_answer",
    "easy_to_answer",
    "true_bid",
    "reserve",
    "wins_nothing",
    "pays_parry",
    "last_raise",
    "true_parry",
    "winning_parry",
    "bluff_parry",
    "winning_bluff",
    "false_parry",
    "idle_parry",
    # Bids on the whole table
    "beyond_table",
    "in_sight",
    "sure_bid",
    "needs_more",
    "within_sum",
    "other_enough",
    "short_too",
    "other_short",
    "all_short",
    "sum_short",
    "sum_enough",
    "sum_backed",
    "sum_near",
    "no_safe_raise",
    "worth_doubting",
    "table_bluff",
    "least_bluff",
    "still_bluff",
    "backed_bluff",
    "wrong_face",
    "more_to_spare",
    "their_face",
    "unheard_face",
    "gives_away",
    "exact",
    "seldom_exact",
    # Cacho
    "true_paso",
    "bluff_paso",
    "false_paso",
    "early_paso",
    "rare_paso",
    "open_view",
    "closed_view",
    "free_reverse",
]


class Reason(Struct, frozen=True, gc=False):
    code: ReasonCode
    move: str = ""  # the move, or the claim, that the sentence is about
    other: str = ""  # the move that it is set against
    held: int = 0  # the dice in the player's sight that count for `move`
    other_held: int = 0
    needed: int = 0  # how many more `move` takes
    dice: int = 0  # in the cup that a claim is about, or out of the player's sight
    players: int = 0  # still in the game
    one_in: int = 0  # one of so many dice counts for the face
    usual: int = 0  # so this many of `dice` do, rounded
    said: tuple[str, ...] = ()  # the other players' bids that point to the face
    chance: int = 0  # a whole percentage, and never that of winning
    other_chance: int = 0
    better: "Reason | None" = None  # what speaks for the better move, if this does not say


def faced(view: View) -> Bid:
    assert view.claim is not None
    return view.claim.bid
