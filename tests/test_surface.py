from pathlib import Path

from tests.surface import surface

PROMISED = Path(__file__).parent / "fixtures" / "surface.txt"


def test_the_public_surface_changes_only_on_purpose():
    """A line may be added to the fixture, or gain an optional parameter. None may go."""
    assert surface() == PROMISED.read_text(encoding="utf-8").splitlines()
