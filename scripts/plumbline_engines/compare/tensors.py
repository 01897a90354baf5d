"""Measures each converted tensor against its source's, and looks into those that are too far."""

from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch

from ..protocol import Json, Progress, TaskError
from . import margins, pieces
from .distance import Distance, Test
from .flaws import Examiner, Outlier
from .heads import head_size, head_sizes
from .layers import Calibrated, measure_outputs
from .margins import CLIPPING, COMPENSATION, Margins, is_within, measure
from .order import Order, write_answer
from .pairing import Pair, Pairing
from .rescaling import Rescaled, rescalings

# Looking into an outlier reads it several times. So many are enough to show any pattern.
MOST_EXAMINED = 512
BY_ROW = (Test.VALUE, Test.ROW, Test.GROUP)


@dataclass(frozen=True)
class Measured:
    pair: Pair
    # What the converted piece was measured against: the source's, unless a method has rescaled it.
    expected: Rescaled
    distance: Distance
    margins: Margins
    # Whether it is in a layer that is judged by its output.
    is_calibrated: bool = False

    @staticmethod
    def of(pair: Pair, expected: Rescaled) -> "Measured":
        distance = measure(pair.converted, expected.values, expected.slack)
        # With many experts, the figures of every row would fill the memory.
        brief = replace(distance, by_row={}, by_column={})
        return Measured(pair, expected, brief, margins.of_rounding(pair.converted.encoding))

    def passes(self) -> bool:
        return is_within(self.distance, self.margins)

    def may_be_calibrated(self) -> bool:
        return self.pair.converted.encoding.may_be_calibrated


def run(job: Path, out: Path, progress: Progress) -> None:
    order = Order.read(job)
    try:
        write_answer(out, answer(order.converted, order.source, order.windows, progress))
    finally:
        pieces.forget()


@torch.no_grad()
def answer(converted: Path, source: Path, windows: list[list[int]], progress: Progress) -> Json:
    pairing = Pairing(converted, source)
    results, calibrated = measure_layers(pairing, progress)
    is_compensated = margins.is_compensated([each.distance for each in results if each.may_be_calibrated()])
    excused = COMPENSATION if is_compensated else CLIPPING
    for index, result in enumerate(results):
        if result.is_calibrated and result.may_be_calibrated():
            results[index] = replace(result, margins=excused)

    tensors = {result.pair.name: described(result) for result in results}
    config = pairing.model.config
    examiner = Examiner(pairing.source.found, head_sizes(config), getattr(config, "initializer_range", None))
    for result in [each for each in results if not each.passes()][:MOST_EXAMINED]:
        tensors[result.pair.name] |= {"flaw": examiner.flaw_of(outlier_of(result)), "sample": sample(result)}

    outputs, trouble = [], None
    try:
        outputs = measure_outputs(pairing, calibrated, windows) if calibrated else []
    except Exception as error:  # A model that cannot be run must not hide the tensors that have failed.
        trouble = str(error) if isinstance(error, TaskError) else f"{type(error).__name__}: {error}"
    ratios = [output["error"] / output["explained"] for output in outputs if "margin" not in output]
    return {
        "tensors": [tensors[pair.name] for pair in pairing.pairs],
        "misfits": pairing.misfits,
        "outputs": [{"margin": margins.of_outputs(ratios, is_compensated)} | output for output in outputs],
        "trouble": trouble,
        "padded": pairing.padded,
        "unused": pairing.unused,
    }


def measure_layers(pairing: Pairing, progress: Progress) -> tuple[list[Measured], list[Calibrated]]:
    """A layer that is beyond rounding is measured again as a calibrated one. In a format that no calibrating
    method writes, that counts only if scales between neighbours explain all of it."""
    may_be_calibrated = any(pair.converted.encoding.may_be_calibrated for pair in pairing.pairs)
    by_layer: dict[int | None, list[Pair]] = defaultdict(list)
    for pair in pairing.pairs:
        by_layer[pair.layer].append(pair)
    results: list[Measured] = []
    calibrated = []
    for layer, pairs in by_layer.items():
        in_layer = {pair.name: Measured.of(pair, Rescaled(pair.source)) for pair in pairs}
        is_calibrated = False
        if not all(result.passes() for result in in_layer.values()):
            rescaled = rescalings(pairs, head_size(pairing.model.config))
            again = in_layer | {
                name: Measured.of(in_layer[name].pair, each) for name, each in rescaled.items()
            }
            is_calibrated = may_be_calibrated or all(result.passes() for result in again.values())
            if is_calibrated:
                in_layer = again
                calibrated.append(Calibrated(layer, pairs, rescaled))
        results += [replace(result, is_calibrated=is_calibrated) for result in in_layer.values()]
        progress(len(results), len(pairing.pairs))
    return results, calibrated


def outlier_of(result: Measured) -> Outlier:
    converted, expected = result.pair.converted, result.expected
    distance = measure(converted, expected.values, expected.slack)
    return Outlier(
        result.pair.name,
        converted,
        expected.values,
        distance,
        result.margins,
        expected.slack,
        result.is_calibrated,
    )


def described(result: Measured) -> Json:
    pair, distance = result.pair, result.distance
    readings = distance.readings.items()
    return {
        "name": pair.name,
        "layer": pair.layer,
        "format": pair.converted.encoding.name,
        "values": pair.source.size,
        "error": distance.error,
        "explained": distance.explained,
        "tests": [
            asdict(reading) | {"test": test, "margin": result.margins[test]} for test, reading in readings
        ],
        "calibrated": result.is_calibrated,
        "rescaled": result.expected.values is not pair.source,
    }


def sample(result: Measured) -> Json:
    """The value that is furthest off, in the row that fails worst."""
    readings = result.distance.readings.items()
    _, row = max(
        (each.ratio / result.margins[test], each.row or 0) for test, each in readings if test in BY_ROW
    )
    actual = result.pair.converted.read(slice(row, row + 1))[0]
    expected = result.expected.values.read(slice(row, row + 1))[0]
    column = int((actual - expected).abs().argmax())
    return {
        "row": row,
        "column": column,
        "expected": float(expected[column]),
        "actual": float(actual[column]),
    }
