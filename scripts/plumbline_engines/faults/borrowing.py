"""Faults in attention that has no projection of its own for its values, or for its keys either."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .anatomy import Anatomy, Part
from .attention import Inputs, with_inputs
from .changes import together
from .form import Change, Fault, Form


def forms(anatomy: Anatomy) -> Iterator[Form]:
    borrowers = [part for part in anatomy.attentions if getattr(part[1], "is_kv_shared_layer", False)]
    owners = [part for part in anatomy.attentions if part not in borrowers]
    lenders = [part for part in owners if getattr(part[1], "store_full_length_kv", False)]
    if borrowers and len(lenders) > 1 and len({shape_of(module) for _, module in lenders}) == 1:
        yield of_lender(lenders, borrowers)
    if unprojected := [part for part in owners if getattr(part[1], "use_alternative_attention", False)]:
        yield Form(
            "attention.values",
            "The values are the finished keys, with the keys' norm and RoPE",
            "`attention_k_eq_v`: the values share only the keys' projection, and have a norm of their own",
            with_inputs(unprojected, lambda inputs, _: replace(inputs, v=inputs.k)),
        )


def shape_of(attention: Any) -> tuple[int, int]:
    return attention.head_dim, attention.num_key_value_groups


def of_lender(lenders: list[Part], borrowers: list[Part]) -> Form:
    def plant(fault: Fault) -> Change:
        lent: list[Inputs] = []

        def lend(inputs: Inputs, _: Fault) -> Inputs:
            lent[:] = [inputs]
            return inputs

        def borrow(inputs: Inputs, _: Fault) -> Inputs:
            return replace(inputs, k=lent[0].k, v=lent[0].v)

        return together([with_inputs(lenders, lend)(fault), with_inputs(borrowers, borrow)(fault)])

    return Form(
        "cache.shared",
        "Layers that share keys and values take those of the last layer to have any, whatever its type",
        "`num_kv_shared_layers`: each takes those of the last layer of its own type that has them",
        plant,
    )
