"""More faults in the manner of `planted_faults`: those of chunks, scaled queries, and a clamped SwiGLU."""

from typing import Any

import torch

from .planted_faults import Site, by_trait

Tensor = torch.Tensor


# Faults in the config.


def chunk(config: Any, value: str) -> None:
    """`chunk=TOKENS` or `chunk=none`"""
    config.attention_chunk_size = config.max_position_embeddings if value == "none" else int(value)


def query_growth(config: Any, value: str) -> None:
    """`query-growth=FACTOR`, on the logarithm of the position. With 0, the queries are not scaled."""
    if hasattr(config, "attn_scale"):
        config.attn_scale = float(value)
    else:
        config.rope_parameters["llama_4_scaling_beta"] = float(value)


# Faults in the model.


def chunks_slide(site: Site, _: str) -> None:
    """`chunks-slide`: a layer with chunks has a sliding window of their length."""
    length = site.model.config.attention_chunk_size

    def with_window(attention: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        # The cache of such a layer keeps a window's worth of keys, and the queries are the last of them.
        queries, keys = kwargs["attention_mask"].shape[-2:]
        band = torch.ones(queries, keys).tril(keys - queries).triu(keys - queries - length + 1)
        return args, kwargs | {"attention_mask": band.log().to(attention.q_proj.weight.dtype)}

    for attention in site.attentions():
        if site.model.config.layer_types[attention.layer_idx] == "chunked_attention":
            attention.register_forward_pre_hook(with_window, with_kwargs=True)


def no_norm(site: Site, value: str) -> None:
    """`no-norm=NAME`: attention has no module of that name."""
    for attention in site.attentions():
        if hasattr(attention, value):
            setattr(attention, value, torch.nn.Identity())


def not_loaded(site: Site, value: str) -> None:
    """`not-loaded=NAME`: each tensor of that name stays at one."""
    for name, tensor in site.model.state_dict().items():
        if name.endswith(f".{value}"):
            tensor.fill_(1)


def partial_rope(site: Site, _: str) -> None:
    """`partial-rope`: the full layers turn their first channels, as if those were a head of their own."""
    rope = site.model.config.rope_parameters["full_attention"]
    frequencies = site.model.base_model.rotary_emb.full_attention_inv_freq
    half, turning = len(frequencies), int(frequencies.count_nonzero())
    frequencies[:turning] = (rope["rope_theta"] ** -(torch.arange(turning) / turning)) / rope.get("factor", 1)

    def with_partners_apart(_norm: Any, _inputs: Any, x: Tensor) -> Tensor:
        moved = x.clone()
        moved[..., half : half + turning] = x[..., turning : 2 * turning]
        moved[..., turning : 2 * turning] = x[..., half : half + turning]
        return moved

    for attention in site.attentions():
        for name in ("q_norm", "k_norm"):
            if not attention.is_sliding and hasattr(attention, name):
                getattr(attention, name).register_forward_hook(with_partners_apart)


def swiglu(site: Site, value: str) -> None:
    """`swiglu=plain-up`, `=both-sides` or `=halves`"""

    def gated(both: Tensor) -> Tensor:
        limit, alpha = site.model.config.swiglu_limit, site.model.config.swiglu_alpha
        gate, up = both.chunk(2, -1) if value == "halves" else both.unflatten(-1, (-1, 2)).unbind(-1)
        gate = gate.clamp(-limit if value == "both-sides" else None, limit)
        up = up.clamp(-limit, limit) + (0 if value == "plain-up" else 1)
        return up * torch.nn.functional.silu(alpha * gate) / alpha

    for layer in site.layers():
        layer.mlp.experts._apply_gate = gated


def weighted_outputs(site: Site, _: str) -> None:
    """`weighted-outputs`: a router's weight goes on an expert's output, as in most mixtures."""

    def mix(block: Any, inputs: Any, _output: Any) -> Any:
        tokens = inputs[0].flatten(0, -2)
        weights, logits = block.router(tokens)
        outputs = block.experts(tokens.repeat(block.num_experts, 1)).unflatten(0, (block.num_experts, -1))
        return block.shared_expert(tokens) + torch.einsum("te,eth->th", weights, outputs), logits

    for layer in site.layers():
        if layer.is_moe_layer:
            layer.feed_forward.register_forward_hook(mix)


VARIANT_CONFIG_FAULTS = by_trait(chunk, query_growth)
VARIANT_FAULTS = by_trait(chunks_slide, no_norm, not_loaded, partial_rope, swiglu, weighted_outputs)
