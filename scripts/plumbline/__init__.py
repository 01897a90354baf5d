"""The adapter behind `--engine py:FILE`. An engine may import `tap`; all else here is private.

It runs in the user's interpreter, so it keeps to Python 3.9 and needs only NumPy.
"""

from .stages import tap

__all__ = ["tap"]
