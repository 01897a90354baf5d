"""Faults in attention that stays within chunks of a fixed length."""

from collections.abc import Iterator

import torch

from .anatomy import Anatomy
from .attention import Sees, with_mask
from .form import Fault, Form

LOOK_AT = "the mask for `attention_chunk_size`: a query sees back to the start of its own chunk"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    length: int = getattr(anatomy.config, "attention_chunk_size", None) or 0
    kinds = getattr(anatomy.config, "layer_types", None) or []
    chunked = [part for part in anatomy.attentions if kinds and "chunked" in kinds[part[0]]]
    if not length or not chunked:
        return

    def in_one_chunk(queries: torch.Tensor, keys: torch.Tensor, fault: Fault) -> torch.Tensor:
        return queries // fault.value == keys // fault.value

    yield Form(
        "attention.chunks",
        "Attention's chunks behave like {value} tokens; the config says {expected}",
        LOOK_AT,
        with_mask(chunked, in_one_chunk),
        scale="position",
        expected=length,
        trials=[length + 1],
        routine=True,
    )

    def in_prefill_only(queries: torch.Tensor, keys: torch.Tensor, fault: Fault) -> torch.Tensor:
        return (queries // length == keys // length) | (queries >= fault.prompt_length)

    masks: dict[str, tuple[str, Sees]] = {
        "window": ("act as a sliding window", lambda queries, keys, _: queries - keys < length),
        "ignored": ("are ignored", lambda queries, keys, _: keys <= queries),
        "decode": ("are ignored while decoding", in_prefill_only),
    }
    for word, (says, sees) in masks.items():
        yield Form(
            f"attention.chunks/{word}",
            f"Attention's chunks {says}",
            LOOK_AT,
            with_mask(chunked, sees),
            routine=True,
            is_in_decode=word == "decode",
        )
