"""A seat at a served table."""
