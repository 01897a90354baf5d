"""Flaws that leave a matrix all its values, in another order."""

import re
from collections.abc import Iterator
from dataclasses import replace

import torch
from torch.nn import functional

from ..protocol import Json
from .matrix import Matrix

# A matrix with more values than this is not read whole.
LARGEST = 1 << 26
# The rows or columns whose origin is looked for, and the share of them that must be found.
SAMPLE = 32
FOUND = 0.9
# Shorter rows than this resemble each other by chance.
SHORTEST = 16
ROTATED = re.compile(r"(^|[._])(q|k|wq|wk|query|key)([._]|$)")


def known_orders(name: str, source: Matrix, head_sizes: list[int]) -> Iterator[tuple[Json, Matrix]]:
    """The source in each of the orders that converters get wrong."""
    if ROTATED.search(name):
        for size in head_sizes:
            for is_interleaved in (True, False):
                if source.height % size == 0:
                    flaw = {"kind": "pairing", "head_size": size, "interleaved": is_interleaved}
                    yield flaw, with_other_pairs(source, size, is_interleaved)
    if source.size <= LARGEST and min(source.height, source.width) > 1:
        values = source.whole()
        yield {"kind": "transposed"}, source.holding(values.T)
        if source.height != source.width:
            yield {"kind": "transposed"}, source.holding(values.reshape(source.width, source.height).T)
        if source.height % 2 == 0:
            yield {"kind": "halves_swapped"}, source.holding(values.roll(source.height // 2, 0))


def with_other_pairs(source: Matrix, head_size: int, is_interleaved: bool) -> Matrix:
    """Each head's two halves shuffled together, as in llama.cpp's layout; or the inverse of that."""
    sides = (2, head_size // 2) if is_interleaved else (head_size // 2, 2)

    def read(rows: slice) -> torch.Tensor:
        start, stop, _ = rows.indices(source.height)
        first, last = start - start % head_size, stop + -stop % head_size
        heads = source.read(slice(first, last)).reshape(-1, *sides, source.width)
        return heads.transpose(1, 2).reshape(-1, source.width)[start - first : stop - first]

    return replace(source, read=read)


def permutation(
    converted: Matrix, source: Matrix, rows: torch.Tensor, columns: torch.Tensor, noise: float
) -> Json | None:
    """Whether the failing `rows`, or else the failing `columns`, are other ones of the source."""
    if source.width == 1:
        own, wanted = converted.whole().flatten().sort().values, source.whole().flatten().sort().values
        is_permuted = len(rows) > 1 and torch.allclose(own, wanted, rtol=2**-7, atol=1e-6)
        return {"kind": "values_permuted"} if is_permuted else None
    if origin := origin_of(converted, source, rows, noise):
        return {"kind": "rows_permuted"} | origin
    top = slice(0, min(source.height, 256))
    turned = Matrix((source.width, top.stop), source.read(top).T.__getitem__, source.encoding)
    failing = columns if len(columns) else torch.arange(source.width)
    if origin := origin_of(turned.holding(converted.read(top).T), turned, failing, noise):
        return {"kind": "columns_permuted"} | origin
    return None


def origin_of(converted: Matrix, source: Matrix, rows: torch.Tensor, noise: float) -> Json | None:
    """For the first of these rows: which of the source's it holds, if nearly all of them hold another's."""
    if not len(rows) or source.width < SHORTEST:
        return None
    sample = rows[:: -(-len(rows) // SAMPLE)]
    wanted = functional.normalize(torch.cat([converted.read(slice(row, row + 1)) for row in sample.tolist()]))
    best, origins = torch.full((len(sample),), -1.0), sample.clone()
    for block in source.blocks():
        cosines, indices = (wanted @ functional.normalize(source.read(block)).T).max(1)
        origins = torch.where(cosines > best, indices + block.start, origins)
        best = best.maximum(cosines)
    least_cosine = (1 + (2 * noise) ** 2 + 1e-4) ** -0.5
    is_moved = (best >= least_cosine) & (origins != sample)
    if is_moved.float().mean() < FOUND:
        return None
    return {"index": int(sample[is_moved][0]), "origin": int(origins[is_moved][0])}
