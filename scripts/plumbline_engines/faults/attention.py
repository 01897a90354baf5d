"""Faults between a layer's projections: in the scores, the mask, the heads and the cache."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from .anatomy import ATTENTION_CORE, Anatomy, Part, at, middle_layer
from .changes import edited, setting, together, wrapping
from .form import Change, Fault, Form

HIDDEN = torch.finfo(torch.float32).min
WINDOW = "the sliding window's mask, and which keys the cache keeps"


@dataclass(frozen=True)
class Inputs:
    """What attention is computed from. Each tensor is `[batch, head, token, channel]`."""

    q: torch.Tensor
    k: torch.Tensor
    v: torch.Tensor
    # It is added to the scores.
    mask: torch.Tensor


Edit = Callable[[Inputs, Fault], Inputs]
# Whether the query at each position of a column sees the key at each position of a row.
Sees = Callable[[torch.Tensor, torch.Tensor, Fault], torch.Tensor]


def with_inputs(parts: Sequence[Part], edit: Edit) -> Callable[[Fault], Change]:
    def plant(fault: Fault) -> Change:
        def core(attend: Any, module: Any, q: Any, k: Any, v: Any, mask: Any = None, **kwargs: Any) -> Any:
            inputs = edit(Inputs(q, k, v, kwargs.pop("attention_mask", mask)), fault)
            return attend(module, inputs.q, inputs.k, inputs.v, inputs.mask, **kwargs)

        return together(wrapping(module, ATTENTION_CORE, core) for module in at(parts, fault))

    return plant


def with_mask(parts: Sequence[Part], sees: Sees) -> Callable[[Fault], Change]:
    def edit(inputs: Inputs, fault: Fault) -> Inputs:
        tokens = inputs.q.shape[2]
        keys = torch.arange(tokens)
        queries = keys[:, None]
        is_seen = (keys <= queries) & sees(queries, keys, fault)
        mask = torch.where(is_seen, 0.0, HIDDEN)[None, None]
        if inputs.k.shape[2] > tokens:
            # Keys that are no tokens, such as pooled blocks, are seen as they were.
            mask = torch.cat([mask.expand_as(inputs.mask[..., :tokens]), inputs.mask[..., tokens:]], dim=-1)
        return replace(inputs, mask=mask)

    return with_inputs(parts, edit)


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if anatomy.attentions:
        yield from of_scores(anatomy.attentions)
        yield from of_heads(anatomy.attentions)
        yield from of_windows(anatomy)
        yield from of_cache(anatomy.attentions)


def of_scores(parts: list[Part]) -> Iterator[Form]:
    first = parts[0][1]
    scale = float(getattr(first, "scaling", None) or 1.0)
    yield Form(
        "attention.scale",
        "The scale of the attention scores behaves like {value}; it should be {expected}",
        "the factor on q·k, and where the head's size or `query_pre_attn_scalar` comes from",
        with_inputs(parts, lambda inputs, fault: replace(inputs, q=inputs.q * (fault.value / scale))),
        scale="ratio",
        expected=scale,
        trials=[scale * 1.02, scale / 2, scale * 2],
        routine=True,
        constant=scale,
        parts=parts,
        routine_in_layers=True,
    )

    def capped(cap: float | None, fault: Fault) -> Change:
        return together(setting(module, "attn_logit_softcapping", cap) for module in at(parts, fault))

    if cap := getattr(first, "attn_logit_softcapping", None):
        look_at = "`attn_logit_softcapping`, which fused attention kernels often leave out"
        says = "The attention scores are not capped"
        yield Form("attention.softcap/off", says, look_at, lambda fault: capped(None, fault), routine=True)
        yield Form(
            "attention.softcap",
            "The cap on the attention scores behaves like {value}; the config says {expected}",
            look_at,
            lambda fault: capped(fault.value, fault),
            scale="ratio",
            expected=cap,
            trials=[cap * 0.6],
            routine=True,
        )

    if sinking := [part for part in parts if getattr(part[1], "sinks", None) is not None]:
        yield Form(
            "attention.sinks",
            "The attention sinks are left out",
            "whether `sinks` is loaded, and joins the softmax",
            lambda fault: together(
                edited(module, "sinks", lambda sinks: torch.full_like(sinks, HIDDEN))
                for module in at(sinking, fault)
            ),
            routine=True,
            parts=sinking,
        )


def of_heads(parts: list[Part]) -> Iterator[Form]:
    def without_head(fault: Fault) -> Change:
        def core(attend: Any, *args: Any, **kwargs: Any) -> Any:
            output, *rest = attend(*args, **kwargs)
            return output.index_fill(2, torch.tensor(fault.head), 0.0), *rest

        return together(wrapping(module, ATTENTION_CORE, core) for module in at(parts, fault))

    yield Form(
        "attention.head",
        "An attention head adds nothing",
        "how the heads are split and joined, and any sharding of them",
        without_head,
        example={"layer": middle_layer(parts), "head": 0},
    )

    def tiled(inputs: Inputs, _: Fault) -> Inputs:
        # Layers may differ in their number of KV heads.
        times = inputs.q.shape[1] // inputs.k.shape[1]
        return replace(inputs, k=inputs.k.repeat(1, times, 1, 1), v=inputs.v.repeat(1, times, 1, 1))

    def ungrouped(fault: Fault) -> Change:
        one_each = [setting(module, "num_key_value_groups", 1) for module in at(parts, fault)]
        return together([*one_each, with_inputs(parts, tiled)(fault)])

    groups = getattr(parts[0][1], "num_key_value_groups", 1)
    if groups > 1:
        yield Form(
            "attention.grouping",
            "The KV heads are tiled, where each should be repeated for neighbouring query heads",
            "how KV heads are matched with query heads",
            ungrouped,
            routine=True,
            parts=parts,
        )

    biased = [
        (layer, projection)
        for layer, module in parts
        for name, projection in module.named_children()
        if name in ("q_proj", "k_proj", "v_proj", "qkv_proj", "c_attn", "query_key_value")
        and getattr(projection, "bias", None) is not None
    ]
    if biased:
        yield Form(
            "attention.bias",
            "The biases of q, k and v are not added",
            "whether those biases are loaded",
            lambda fault: together(edited(module, "bias", torch.zeros_like) for module in at(biased, fault)),
            routine=True,
            parts=biased,
        )


def has_window(layer_type: str) -> bool:
    return "sliding" in layer_type or "compressed" in layer_type


def of_windows(anatomy: Anatomy) -> Iterator[Form]:
    def within(queries: torch.Tensor, keys: torch.Tensor, fault: Fault) -> torch.Tensor:
        return queries - keys < fault.value

    window: int = getattr(anatomy.config, "sliding_window", None) or 0
    kinds = getattr(anatomy.config, "layer_types", None)
    sliding = [part for part in anatomy.attentions if window and (not kinds or has_window(kinds[part[0]]))]
    if len(sliding) < len(anatomy.attentions):
        yield Form(
            "attention.window/everywhere",
            "Every layer attends to only the last {value} tokens, which the config does not ask for",
            WINDOW,
            with_mask(anatomy.attentions, within),
            scale="position",
            trials=[window] if window and sliding else [],
        )
    if not window or not sliding:
        return
    if full := [part for part in anatomy.attentions if part not in sliding]:
        in_full = with_mask(full, lambda queries, keys, _: queries - keys < window)
        not_in_sliding = with_mask(sliding, lambda queries, keys, _: keys <= queries)
        yield Form(
            "attention.window/swapped",
            "The sliding window is in the layers that should have none, and not in the others",
            "which layers have the window, as in `layer_types`",
            lambda fault: together([in_full(fault), not_in_sliding(fault)]),
        )
    yield Form(
        "attention.window",
        "The sliding window behaves like {value} tokens; the config says {expected}",
        WINDOW,
        with_mask(sliding, within),
        scale="position",
        expected=window,
        trials=[window + 1, window - 1, window + 2],
        routine=True,
    )

    def in_prefill_only(queries: torch.Tensor, keys: torch.Tensor, fault: Fault) -> torch.Tensor:
        return (queries - keys < window) | (queries >= fault.prompt_length)

    def prompt_lost(queries: torch.Tensor, keys: torch.Tensor, fault: Fault) -> torch.Tensor:
        is_lost = (queries >= fault.prompt_length) & (keys < fault.prompt_length)
        return (queries - keys < window) & ~(is_lost & (fault.prompt_length > window))

    masks: dict[str, tuple[str, Sees]] = {
        "ignored": ("The sliding window is ignored", lambda queries, keys, _: keys <= queries),
        "decode": ("The sliding window is ignored while decoding", in_prefill_only),
        "lost": ("The keys of a prompt that is longer than the window are lost", prompt_lost),
    }
    for word, (says, sees) in masks.items():
        plant, is_in_decode = with_mask(sliding, sees), word != "ignored"
        yield Form(f"attention.window/{word}", says, WINDOW, plant, routine=True, is_in_decode=is_in_decode)


def of_cache(parts: list[Part]) -> Iterator[Form]:
    def rounded(dtype: torch.dtype, inputs: Inputs, _: Fault) -> Inputs:
        return replace(inputs, k=inputs.k.to(dtype).float(), v=inputs.v.to(dtype).float())

    yield Form(
        "cache.precision",
        "The KV cache is rounded to bf16",
        "the cache's type. If it is meant to be bf16, add `,kv=bf16` to --numerics",
        with_inputs(parts, functools.partial(rounded, torch.bfloat16)),
        parts=parts,
    )
    yield Form(
        "cache.scale",
        "The cached values come back {value} times as large as they went in",
        "the scale of a quantized KV cache",
        with_inputs(parts, lambda inputs, fault: replace(inputs, v=inputs.v * fault.value)),
        scale="ratio",
        expected=1.0,
        trials=[1.02],
        routine=True,
    )

    def with_empty_slots(inputs: Inputs, fault: Fault) -> Inputs:
        # Any number of keys of zeros weigh as much as one whose score is the logarithm of that number.
        one_more = functools.partial(torch.nn.functional.pad, pad=(0, 0, 0, 1))
        mask = torch.nn.functional.pad(inputs.mask, (0, 1), value=math.log(fault.value))
        return Inputs(inputs.q, one_more(inputs.k), one_more(inputs.v), mask)

    yield Form(
        "batch.padding/attended",
        "About {value} empty places of the cache are attended to",
        "the mask over padding, and over the unused part of the cache",
        with_inputs(parts, with_empty_slots),
        scale="ratio",
        trials=[1.0, 30.0],
    )
