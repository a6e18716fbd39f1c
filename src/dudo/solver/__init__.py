"""Makes and measures the two-player strategy. It needs the `solver` extra.

Its public face is `dudo solve` and `dudo exploit`; the modules here are not an API.
"""

__all__: list[str] = []
