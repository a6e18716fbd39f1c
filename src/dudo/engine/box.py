"""The box of lost dice, and when a parry can win one."""

from dudo.engine.rules import Rules


def die_to_win(rules: Rules, held: int, box: int) -> bool:
    """Whether the supply has a die for a parrier who holds `held` dice, rolled and won."""
    if rules.supply == "unlimited":
        return True
    return rules.parry and box > 0 and (rules.supply == "box" or held < rules.dice)


def take_die(box: int) -> int:
    """The box after a die is won. An unlimited supply makes up for an empty one."""
    return max(0, box - 1)
