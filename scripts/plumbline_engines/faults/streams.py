"""Faults in hyper-connections, which mix several residual streams around each block."""

from collections.abc import Callable, Iterator
from typing import Any

from .anatomy import Anatomy, at
from .changes import setting, together, with_output
from .form import Change, Fault, Form

ROUNDS = "hc_sinkhorn_iters"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    parts = anatomy.find(lambda module: hasattr(module, ROUNDS))
    if not parts:
        return

    def returning(edit: Callable[[Any, Any], tuple[Any, Any]]) -> Callable[[Fault], Change]:
        """`edit` changes each stream's share of the block's output, and the matrix that mixes the streams."""

        def edited(output: Any) -> Any:
            shares, mixing, *rest = output
            return *edit(shares, mixing), *rest

        return lambda fault: together(with_output(module, edited) for module in at(parts, fault))

    yield Form(
        "residual.streams/transposed",
        "The matrix that mixes the residual streams is transposed",
        "which axis of the Sinkhorn matrix is summed over",
        returning(lambda shares, mixing: (shares, mixing.mT)),
        routine=True,
    )
    yield Form(
        "residual.streams/halved",
        "Each stream gets half its share of a block's output",
        "the factor of 2 on the sigmoid that spreads a block's output",
        returning(lambda shares, mixing: (shares / 2, mixing)),
    )
    if getattr(parts[0][1], ROUNDS) > 1:
        yield Form(
            "residual.streams/unbalanced",
            "The matrix that mixes the residual streams is normalised only once",
            f"`{ROUNDS}`",
            lambda fault: together(setting(module, ROUNDS, 1) for module in at(parts, fault)),
            routine=True,
        )
