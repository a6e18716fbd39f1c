"""What a record says about the play. docs/review.md explains each figure."""

from dudo.review.report import Review

__all__ = ["Review"]
