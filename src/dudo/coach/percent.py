"""Chances as whole percentages."""

from fractions import Fraction


def percent(chance: Fraction | float) -> int:
    """0 and 100 are kept for the impossible and the certain."""
    return int(chance) * 100 if chance in (0, 1) else unsure(chance)


def unsure(chance: Fraction | float) -> int:
    """For what is inferred from play, which a person may make otherwise: never 0 or 100."""
    return min(99, max(1, round(100 * float(chance))))
