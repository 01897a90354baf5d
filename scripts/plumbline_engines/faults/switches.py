"""Switches of a config, and the tensors that go with them, which a port can overlook and still run."""

from collections.abc import Iterator
from dataclasses import replace

import torch

from .anatomy import Anatomy, Part, at, is_norm
from .attention import Inputs, with_inputs
from .changes import edited, setting, together
from .form import Change, Fault, Form

OUTPUTS = ("o_proj", "c_proj", "out_proj", "dense")
ON_QUERIES_AND_KEYS = ("q_norm", "k_norm", "q_layernorm", "k_layernorm")


def forms(anatomy: Anatomy) -> Iterator[Form]:
    yield from of_biases(anatomy)
    yield from of_attention(anatomy)
    if parallel := anatomy.find(lambda module: getattr(module, "use_parallel_residual", False)):
        yield of_parallel(parallel)


def children(parts: list[Part], names: tuple[str, ...] | None = None) -> list[Part]:
    found = [(layer, name, child) for layer, module in parts for name, child in module.named_children()]
    return [(layer, child) for layer, name, child in found if names is None or name in names]


def of_biases(anatomy: Anatomy) -> Iterator[Form]:
    def left_out(name: str, says: str, projections: list[Part]) -> Iterator[Form]:
        biased = [part for part in projections if getattr(part[1], "bias", None) is not None]

        def plant(fault: Fault) -> Change:
            return together(edited(module, "bias", torch.zeros_like) for module in at(biased, fault))

        if biased:
            yield Form(name, says, "whether those biases are loaded", plant, routine=True, parts=biased)

    outputs = children(anatomy.attentions, OUTPUTS)
    yield from left_out("attention.bias/output", "The bias of attention's output is not added", outputs)
    mlps = anatomy.find(lambda module: type(module).__name__.endswith("MLP"))
    yield from left_out("mlp.bias", "The MLP's biases are not added", children(mlps))


def of_attention(anatomy: Anatomy) -> Iterator[Form]:
    named = children(anatomy.attentions, ON_QUERIES_AND_KEYS)
    # A module that holds a norm for each head counts as one.
    if norms := [part for part in named if any(map(is_norm, part[1].modules()))]:
        yield Form(
            "norm.missing/queries and keys",
            "The norms on the queries and keys are left out",
            "whether those norms are loaded, and any switch for them such as `use_qk_norm`",
            lambda fault: together(setting(norm, "forward", lambda x: x) for norm in at(norms, fault)),
        )
    if getattr(anatomy.config, "use_qk_norm", None) is False and anatomy.attentions and not norms:
        yield Form(
            "norm.extra",
            "The queries and keys are normalised, and the config turns that off",
            "`use_qk_norm`, and any default for it",
            with_inputs(anatomy.attentions, with_unit_heads),
        )
    if getattr(anatomy.config, "clip_qkv", None):
        yield Form(
            "attention.clip",
            "q, k and v are not clipped",
            "`clip_qkv`",
            lambda _: setting(anatomy.config, "clip_qkv", None),
            routine=True,
        )
    modules = [module for _, module in anatomy.attentions if hasattr(module, "scaling")]
    if len({module.scaling for module in modules}) > 1:
        yield Form(
            "attention.scale/by layer",
            "Every layer scales its attention scores as the first does",
            "what makes the scale differ between layers, such as `scale_attn_by_inverse_layer_idx`",
            lambda _: together(setting(module, "scaling", modules[0].scaling) for module in modules),
            routine=True,
        )


def with_unit_heads(inputs: Inputs, _: Fault) -> Inputs:
    q, k = (torch.nn.functional.rms_norm(each, each.shape[-1:]) for each in (inputs.q, inputs.k))
    return replace(inputs, q=q, k=k)


def of_parallel(parts: list[Part]) -> Form:
    def in_turn(layer: torch.nn.Module) -> Change:
        norm = getattr(layer, "post_attention_layernorm", None) or layer.input_layernorm
        return together(
            [setting(layer, "use_parallel_residual", False), setting(layer, "post_attention_layernorm", norm)]
        )

    return Form(
        "residual.parallel",
        "The MLP comes after attention, and the config has them side by side",
        "`use_parallel_residual`",
        lambda fault: together(map(in_turn, at(parts, fault))),
    )
