"""Measures each tensor of a converted checkpoint against its source's, and looks into those that are too far."""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch

from ..protocol import Json, Progress
from . import pieces
from .distance import Distance
from .flaws import Examiner, Outlier
from .layers import Calibrated, measure_outputs
from .margins import CALIBRATION, ROUNDING, Margins, is_within, measure
from .matrix import Matrix
from .order import Order, write_answer
from .pairing import Pair, Pairing
from .rescaling import Rescaled, rescalings

# Looking into an outlier reads it several times. So many are enough to show any pattern.
MOST_EXAMINED = 512


@dataclass(frozen=True)
class Measured:
    pair: Pair
    # What the converted piece was measured against: the source's, unless a method has rescaled it.
    expected: Rescaled
    distance: Distance
    margins: Margins
    # Whether it is in a layer that is judged by its output.
    is_calibrated: bool = False

    def passes(self) -> bool:
        return is_within(self.distance, self.margins)


def run(job: Path, out: Path, progress: Progress) -> None:
    order = Order.read(job)
    try:
        write_answer(out, answer(order.converted, order.source, order.windows, progress))
    finally:
        pieces.forget()


@torch.no_grad()
def answer(converted: Path, source: Path, windows: list[list[int]], progress: Progress) -> Json:
    pairing = Pairing(converted, source)
    config = pairing.model.config
    examiner = Examiner(pairing.source.found, head_sizes(config), getattr(config, "initializer_range", None))
    may_be_calibrated = any(pair.converted.encoding.may_be_calibrated for pair in pairing.pairs)
    by_layer: dict[int | None, list[Pair]] = defaultdict(list)
    for pair in pairing.pairs:
        by_layer[pair.layer].append(pair)

    tensors: dict[str, Json] = {}
    calibrated = []
    examined = 0
    for layer, pairs in by_layer.items():
        results = [Measured(pair, Rescaled(pair.source), measure(pair.converted, pair.source), ROUNDING) for pair in pairs]
        if may_be_calibrated and not all(result.passes() for result in results):
            rescaled = rescalings(pairs, head_size(config))
            results = [as_calibrated(result, rescaled.get(result.pair.name)) for result in results]
            calibrated.append(Calibrated(layer, pairs, rescaled))
        for result in results:
            tensors[result.pair.name] = described(result)
            if not result.passes() and examined < MOST_EXAMINED:
                tensors[result.pair.name]["flaw"] = examiner.flaw_of(outlier_of(result))
                examined += 1
        progress(len(tensors), len(pairing.pairs))

    return {
        "tensors": [tensors[pair.name] for pair in pairing.pairs],
        "misfits": pairing.misfits,
        "outputs": measure_outputs(pairing, calibrated, windows) if calibrated else [],
        "padded": pairing.padded,
        "unused": pairing.unused,
    }


def as_calibrated(result: Measured, rescaled: Rescaled | None) -> Measured:
    converted = result.pair.converted
    if rescaled:
        result = replace(result, expected=rescaled, distance=measure(converted, rescaled.values, rescaled.slack))
    margins = CALIBRATION if converted.encoding.may_be_calibrated else ROUNDING
    return replace(result, margins=margins, is_calibrated=True)


def outlier_of(result: Measured) -> Outlier:
    pair, expected = result.pair, result.expected
    return Outlier(
        pair.name, pair.converted, expected.values, result.distance, result.margins, expected.slack, result.is_calibrated
    )


def described(result: Measured) -> Json:
    pair, distance = result.pair, result.distance
    tests = [
        {"test": test, "ratio": reading.ratio, "margin": result.margins[test], "row": reading.row, "column": reading.column}
        for test, reading in distance.readings.items()
    ]
    return {
        "name": pair.name,
        "layer": pair.layer,
        "format": pair.converted.encoding.name,
        "values": pair.source.size,
        "error": distance.error,
        "explained": distance.explained,
        "tests": tests,
        "DEBUG": min(float(distance.by_row["row"].median()), float(distance.by_column["column"].median())) if "row" in distance.by_row else 0,
        "calibrated": result.is_calibrated,
        "rescaled": result.expected.values is not pair.source,
        "sample": sample(pair.converted, result.expected.values, result),
    }


def sample(converted: Matrix, expected: Matrix, result: Measured) -> Json | None:
    """For a piece that fails: the value that is furthest off, in the row where it fails worst."""
    if result.passes():
        return None
    in_rows = [(reading.ratio / result.margins[test], reading.row) for test, reading in result.distance.readings.items() if reading.row is not None]
    row = max(in_rows)[1]
    actual, wanted = converted.read(slice(row, row + 1))[0], expected.read(slice(row, row + 1))[0]
    column = int((actual - wanted).abs().argmax())
    return {"row": row, "column": column, "expected": float(wanted[column]), "actual": float(actual[column])}


def head_size(config: Any) -> int | None:
    size, heads = getattr(config, "head_dim", None), getattr(config, "num_attention_heads", None)
    if isinstance(size, int):
        return size
    return config.hidden_size // heads if isinstance(heads, int) and heads > 0 else None


def head_sizes(config: Any) -> list[int]:
    """The true size, and those that a converter gets if it takes one count of heads for the other."""
    size = head_size(config)
    if size is None:
        return []
    heads, shared = getattr(config, "num_attention_heads", None), getattr(config, "num_key_value_heads", None)
    repeats = heads // shared if isinstance(heads, int) and isinstance(shared, int) and 0 < shared <= heads else 1
    sizes = dict.fromkeys([size, size // repeats, size * repeats])
    return [each for each in sizes if each >= 4 and each % 2 == 0]
