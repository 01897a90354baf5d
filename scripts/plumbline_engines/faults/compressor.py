"""Faults in a compressor, which pools blocks of tokens into entries that attention sees beside its window."""

from collections.abc import Iterator
from typing import Any

import torch

from .anatomy import Anatomy, at
from .changes import edited, together, with_output
from .form import Form

BIAS = "position_bias"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    pooling = anatomy.find(lambda module: hasattr(module, "compress_rate") and hasattr(module, BIAS))
    compressors = [part for part in pooling if type(part[1]).__name__.endswith("Compressor")]
    if not compressors:
        return

    def hidden(output: Any) -> Any:
        entries, is_seen = output
        return entries, torch.zeros_like(is_seen)

    yield Form(
        "attention.compressed/unseen",
        "Attention sees only its window, and none of the compressed entries",
        "whether the compressor's entries join the keys, and their mask",
        lambda fault: together(with_output(module, hidden) for module in at(compressors, fault)),
        parts=compressors,
    )
    yield Form(
        "attention.compressed/no bias",
        "The compressor pools a block without its bias for each position",
        f"whether `{BIAS}`, which is published as `ape`, is added to the gates",
        lambda fault: together(edited(module, BIAS, torch.zeros_like) for module in at(pooling, fault)),
        routine=True,
    )
