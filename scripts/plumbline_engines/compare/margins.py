"""By how much a tensor may exceed what plain rounding explains. `docs/compare.md` has the measurements."""

import torch

from . import in_floats, in_grids
from .distance import Distance, Test
from .matrix import Matrix

Margins = dict[Test, float]

# For a quantizer that only rounds, with whatever search for its scales.
ROUNDING: Margins = {
    Test.VALUE: 1.0,
    Test.WHOLE: 1.6,
    Test.ROW: 2.5,
    Test.COLUMN: 4.0,
    Test.GROUP: 5.0,
    Test.SCALE: 2.0,
    Test.ROW_SCALE: 2.0,
    Test.COLUMN_SCALE: 3.0,
}
# For one that clips, or makes up for one value's error in the others. The layer's output must then hold too.
CALIBRATION: Margins = {
    Test.VALUE: 1.0,
    Test.WHOLE: 4.0,
    Test.ROW: 6.0,
    Test.COLUMN: 20.0,
    Test.GROUP: 12.0,
    Test.SCALE: 3.0,
    Test.ROW_SCALE: 3.0,
    Test.COLUMN_SCALE: 4.0,
}
# For a calibrated layer's output.
OUTPUT = 2.0
# A method that minimises the error over all tokens may give up the typical ones for a few with huge activations.
# That shows in a total error under this share of plain rounding's.
TRADE = 0.9
TRADED_OUTPUT = 5.0


def measure(converted: Matrix, source: Matrix, slack: float = 0.0) -> Distance:
    if in_floats.is_plain(converted.encoding):
        return in_floats.distance(converted, source, slack)
    return in_grids.distance(converted, source, slack)


def is_within(distance: Distance, margins: Margins) -> bool:
    return all(reading.ratio <= margins[test] for test, reading in distance.readings.items())


def beyond(ratios: dict[Test, torch.Tensor], margins: Margins) -> torch.Tensor:
    """The numbers of the rows, or of the columns, that fail a test."""
    return torch.stack([each > margins[test] for test, each in ratios.items()]).any(0).nonzero().flatten()
