"""By how much a tensor may exceed what plain rounding explains. `docs/compare.md` has the measurements."""

import statistics

import torch

from ..encoding import Encoding
from . import in_floats, in_grids
from .distance import Distance, Test
from .matrix import Matrix

Margins = dict[Test, float]

# For a quantizer that only rounds, with whatever search for its scales.
ROUNDING: Margins = {
    Test.VALUE: 1.0,
    Test.WHOLE: 1.5,
    Test.ROW: 3.0,
    Test.COLUMN: 3.0,
    Test.GROUP: 4.0,
    Test.SCALE: 2.0,
    Test.ROW_SCALE: 2.0,
    Test.COLUMN_SCALE: 3.0,
}
# For one that goes by an importance matrix. Beside a huge activation it gives up the rest of a group.
IMPORTANCE: Margins = {
    Test.VALUE: 1.0,
    Test.WHOLE: 1.8,
    Test.ROW: 5.0,
    Test.COLUMN: 15.0,
    Test.GROUP: 30.0,
    Test.SCALE: 3.0,
    Test.ROW_SCALE: 3.0,
    Test.COLUMN_SCALE: 10.0,
}
# For one that rescales and clips, as AWQ does. The layer's output must then hold too.
CLIPPING: Margins = {
    Test.VALUE: 1.0,
    Test.WHOLE: 2.0,
    Test.ROW: 4.0,
    Test.COLUMN: 6.0,
    Test.GROUP: 7.0,
    Test.SCALE: 3.0,
    Test.ROW_SCALE: 3.0,
    Test.COLUMN_SCALE: 5.0,
}
# For one that makes up for each value's error in the others, as GPTQ does. Beside a huge activation it moves
# single rows and columns very far, but it changes no scale.
COMPENSATION: Margins = CLIPPING | {Test.WHOLE: 4.0, Test.ROW: 30.0, Test.COLUMN: 50.0, Test.GROUP: 50.0}
# Compensation is believed of a checkpoint only if this share of its matrices err by more than plain rounding.
COMPENSATED_SHARE = 1 / 8
COMPENSATED_RATIO = 1.12

# For a calibrated layer's output.
OUTPUT = 2.0
# For its output with only the scales applied. A scale that is far smaller than the rounding may go unfound.
UNDONE_SCALES = 0.25
# Compensation can fit one layer to its calibration text at the cost of any other. That is believed only if
# the typical output is as good as plain rounding's, within the second of these.
COMPENSATED_OUTPUT = 5.0
TYPICAL_OUTPUT = 1.5


def of_rounding(encoding: Encoding) -> Margins:
    return IMPORTANCE if encoding.is_weighted else ROUNDING


def is_compensated(distances: list[Distance]) -> bool:
    """Whether the matrices of a format that may be calibrated show that their errors were compensated."""
    ratios = [each.readings[Test.WHOLE].ratio for each in distances if Test.WHOLE in each.readings]
    moved = [ratio for ratio in ratios if COMPENSATED_RATIO < ratio <= COMPENSATION[Test.WHOLE]]
    return len(moved) >= max(3, COMPENSATED_SHARE * len(ratios))


def of_outputs(ratios: list[float], is_compensated: bool) -> float:
    return COMPENSATED_OUTPUT if is_compensated and statistics.median(ratios) <= TYPICAL_OUTPUT else OUTPUT


def measure(converted: Matrix, source: Matrix, slack: float = 0.0) -> Distance:
    if in_floats.is_plain(converted.encoding):
        return in_floats.distance(converted, source, slack)
    return in_grids.distance(converted, source, slack)


def is_within(distance: Distance, margins: Margins) -> bool:
    return all(reading.ratio <= margins[test] for test, reading in distance.readings.items())


def beyond(ratios: dict[Test, torch.Tensor], margins: Margins) -> torch.Tensor:
    """The numbers of the rows, or of the columns, that fail a test."""
    return torch.stack([each > margins[test] for test, each in ratios.items()]).any(0).nonzero().flatten()
