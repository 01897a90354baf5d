"""The distance of a matrix that is stored in a plain floating-point type: each value has a bound.

A value may be either of the type's neighbours of the source's, so truncating is as honest as rounding.
"""

import torch

from ..encoding import Encoding
from .distance import Distance, Reading, Test, quotient, uniform
from .matrix import Matrix

NARROW_TYPES = (torch.bfloat16, torch.float16)
# What a few steps in f32 can lose, as when a converter adds 1 to a norm's weight and a reader takes it off.
F32_LOSS = 4 * torch.finfo(torch.float32).eps
# A quantized source may have been decoded in bf16. Its errors then go by the size of a row's largest value.
DECODING_LOSS = torch.finfo(torch.bfloat16).eps


def is_plain(encoding: Encoding) -> bool:
    """Whether the format is a type of 16 bits or more, with no scale."""
    probe = (10 * uniform(256)).reshape(1, -1)
    rounded = encoding.nearest(probe)
    return any(
        rounded.equal(probe.to(dtype).float()) for dtype in (*NARROW_TYPES, torch.float32, torch.int64)
    )


def distance(converted: Matrix, source: Matrix, slack: float) -> Distance:
    """`slack` is a share of each of the source's values by which that value itself is in doubt."""
    is_decoded = not is_plain(source.encoding)
    by_row, by_column = torch.zeros(source.height), torch.zeros(source.width)
    worst = Reading(0.0)
    energy = error = explained = 0.0
    for rows in source.blocks():
        actual, expected = converted.read(rows), source.read(rows)
        energy += sum_of_squares(expected)
        if actual.equal(expected):
            continue
        allowed = allowance(actual, expected, slack, is_decoded)
        is_same = (actual == expected) | (actual.isnan() & expected.isnan())
        difference = (actual - expected).masked_fill(is_same, 0).abs()
        error += float(difference.double().square().sum())
        explained += sum_of_squares(allowed)
        ratios = quotient(difference, allowed)
        by_row[rows] = ratios.amax(1)
        by_column = by_column.maximum(ratios.amax(0))
        if (largest := float(by_row[rows].max())) > worst.ratio:
            row, column = divmod(int(ratios.argmax()), source.width)
            worst = Reading(largest, rows.start + row, column)
    energy = energy or 1.0
    return Distance(
        (error / energy) ** 0.5,
        (explained / energy) ** 0.5,
        {Test.VALUE: worst},
        {Test.VALUE: by_row},
        {Test.VALUE: by_column},
    )


def sum_of_squares(values: torch.Tensor) -> float:
    return float(values.nan_to_num(0, 0, 0).square_().sum())


def allowance(actual: torch.Tensor, expected: torch.Tensor, slack: float, is_decoded: bool) -> torch.Tensor:
    """Any type that holds the values counts: bf16 that is stored as f32 is still bf16."""
    size = expected.abs()
    is_vector = expected.shape[1] == 1
    allowed = (F32_LOSS + slack) * size + (F32_LOSS if is_vector else 0)
    if is_decoded:
        allowed += DECODING_LOSS * size.amax(1, keepdim=True)
    for dtype in NARROW_TYPES:
        if actual.to(dtype).float().equal(actual):
            allowed += step(size, dtype).masked_fill(expected.to(dtype).float() == expected, 0)
    return allowed


def step(size: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """The distance between the type's values around each of these."""
    info = torch.finfo(dtype)
    exponent_bits = size.clamp_min(info.smallest_normal).view(torch.int32) & 0x7F800000
    return exponent_bits.view(torch.float32) * info.eps
