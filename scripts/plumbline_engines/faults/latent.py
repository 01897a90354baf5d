"""Faults in latent attention, whose keys and values are made from one narrow vector for each token."""

import functools
from collections.abc import Iterator

from .anatomy import Anatomy, Part, at
from .changes import setting, together
from .form import Change, Fault, Form

NORMS = {"q_a_layernorm": "queries'", "kv_a_layernorm": "keys' and values'"}


def forms(anatomy: Anatomy) -> Iterator[Form]:
    if parts := [part for part in anatomy.attentions if hasattr(part[1], "kv_lora_rank")]:
        yield from of_scale(parts)
        yield from of_norms(parts)


def of_scale(parts: list[Part]) -> Iterator[Form]:
    """`attention.scale` fits any value. These are the values that have a known reason."""
    first = parts[0][1]
    own, shared = getattr(first, "qk_nope_head_dim", 0), getattr(first, "qk_rope_head_dim", 0)
    if not own or not shared or not hasattr(first, "scaling"):
        return
    plain = (own + shared) ** -0.5
    gain = first.scaling / plain

    def scaled(scale: float, fault: Fault) -> Change:
        return together(setting(module, "scaling", scale) for module in at(parts, fault))

    width = "the width whose root divides the scores: `qk_nope_head_dim` plus `qk_rope_head_dim`"
    mscale = "`mscale_all_dim`, whose gain multiplies the scores once for the query and once for the key"
    mistakes = {
        "unrotated width": (gain * own**-0.5, "are scaled for a head's unrotated channels alone", width),
        "latent width": (
            gain * (first.kv_lora_rank + shared) ** -0.5,
            "are scaled for the width of the latent vector, and not of a head",
            width,
        ),
        "no mscale": (plain, "lack YaRN's gain", mscale),
        "mscale once": (plain * gain**0.5, "have YaRN's gain once, and not squared", mscale),
    }
    for word, (scale, says, look_at) in mistakes.items():
        if abs(scale / first.scaling - 1) > 1e-6:
            plant = functools.partial(scaled, scale)
            yield Form(f"latent.scale/{word}", f"The attention scores {says}", look_at, plant, routine=True)


def of_norms(parts: list[Part]) -> Iterator[Form]:
    def skipped(norms: list[Part], fault: Fault) -> Change:
        return together(setting(norm, "forward", lambda x: x) for norm in at(norms, fault))

    for name, whose in NORMS.items():
        if norms := [(layer, norm) for layer, module in parts if (norm := getattr(module, name, None))]:
            yield Form(
                f"latent.norm/{name}",
                f"The {whose} latent vector is not normalised",
                f"whether `{name}` is applied between the two projections",
                functools.partial(skipped, norms),
                parts=norms,
            )
