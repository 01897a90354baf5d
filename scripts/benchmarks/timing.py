"""Timing on a machine that may be doing other things."""

import timeit
from collections.abc import Callable


def fastest(work: Callable[[], object], rounds: int) -> float:
    """The least of several runs' seconds."""
    return min(timeit.repeat(work, number=1, repeat=rounds))
