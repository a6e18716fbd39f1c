"""Bots against each other, for `dudo arena`."""
