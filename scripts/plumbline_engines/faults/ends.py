"""Faults around the layers: in the embedding, the residual stream and the head."""

from collections.abc import Iterator
from typing import Any

import torch

from .anatomy import Anatomy
from .changes import holding, setting, together, with_output
from .form import Form

CAP = "final_logit_softcapping"
# Some configs take no None for it. Dividing by a power of two, and multiplying again, changes nothing.
NO_CAP = 2.0**60
RESIDUAL = "residual_multiplier"
PER_LAYER = "embed_tokens_per_layer"


def forms(anatomy: Anatomy) -> Iterator[Form]:
    config, embedding, head = anatomy.config, anatomy.embedding, anatomy.head
    factor = float(getattr(embedding, "embed_scale", getattr(config, "embedding_multiplier", 1.0)))
    yield Form(
        "embedding.scale",
        "The embeddings are {value} times as large as they should be",
        "the factor on the embeddings, and the type that it is rounded to",
        lambda fault: with_output(embedding, lambda embedded: embedded * fault.value),
        scale="ratio",
        expected=1.0,
        trials=[1.02, 1 / factor if factor != 1 else embedding.weight.shape[-1] ** 0.5],
        routine=True,
        constant=factor,
    )
    if tables := [getattr(module, PER_LAYER) for _, module in anatomy.find(has_table_per_layer)]:
        yield of_tables_per_layer(tables[0])
    if branches := anatomy.find(lambda module: hasattr(module, RESIDUAL)):
        multiplier = float(getattr(branches[0][1], RESIDUAL))
        yield Form(
            "residual.scale",
            "The factor on what each layer adds behaves like {value}; the config says {expected}",
            f"where `{RESIDUAL}` is read and applied",
            lambda fault: together(setting(layer, RESIDUAL, fault.value) for _, layer in branches),
            scale="ratio",
            expected=multiplier,
            trials=[multiplier * 1.02, 1.0 if multiplier != 1.0 else 0.5],
            routine=True,
            constant=multiplier,
        )
    if head is None:
        return

    logit_factor = getattr(config, "logit_scale", None) or getattr(config, "lm_head_multiplier", None)
    yield Form(
        "head.scale",
        "The logits are {value} times as large as they should be",
        "`logit_scale` or `logits_scaling`, the last norm, and any temperature",
        lambda fault: with_output(head, lambda logits: logits * fault.value),
        scale="linear",
        expected=1.0,
        trials=[1.01],
        routine=True,
        constant=logit_factor or 1 / getattr(config, "logits_scaling", 1.0),
    )
    if cap := getattr(config, CAP, None):
        says = "The logits are not capped"
        yield Form("head.softcap/off", says, f"`{CAP}`", lambda _: setting(config, CAP, NO_CAP), routine=True)
        yield Form(
            "head.softcap",
            "The cap on the logits behaves like {value}; the config says {expected}",
            f"`{CAP}`",
            lambda fault: setting(config, CAP, fault.value),
            scale="ratio",
            expected=cap,
            trials=[cap * 1.5],
            routine=True,
        )
    else:
        yield Form(
            "head.softcap/extra",
            "The logits are capped at about {value}, and the model has no cap",
            f"any default for `{CAP}`",
            lambda fault: with_output(head, lambda logits: torch.tanh(logits / fault.value) * fault.value),
            scale="ratio",
            trials=[30.0, 100.0],
        )
    if not getattr(config, "tie_word_embeddings", True) and head.weight.shape == embedding.weight.shape:
        yield Form(
            "head.tied",
            "The embedding is used as the head, and the model has a head of its own",
            "`tie_word_embeddings`, and whether `lm_head.weight` is loaded",
            lambda _: holding(head, "weight", embedding.weight),
            routine=True,
        )
    if head.weight is embedding.weight:
        yield Form(
            "head.tied/apart",
            "The head is not the embedding, which the config ties it to",
            "`tie_word_embeddings`, and what becomes of a head that the checkpoint does not store",
            lambda _: with_output(head, lambda logits: logits.roll(1, -1)),
        )


def has_table_per_layer(module: torch.nn.Module) -> bool:
    return hasattr(getattr(module, PER_LAYER, None), "embed_scale")


def of_tables_per_layer(table: Any) -> Form:
    return Form(
        "embedding.scale/per layer",
        "The embeddings for each layer are {value} times as large as they should be",
        f"the factor on `{PER_LAYER}`, which is the root of `hidden_size_per_layer_input`",
        lambda fault: with_output(table, lambda embedded: embedded * fault.value),
        scale="ratio",
        expected=1.0,
        trials=[1 / float(table.embed_scale)],
    )
