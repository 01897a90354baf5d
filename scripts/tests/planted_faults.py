"""Faults as a porter would make them: in the config, in the weights, or in a module.

They share no code with Plumbline's catalogue of faults, so that they can test it. Each docstring starts
with the fault's trait. One that changes a layer changes them all, unless `@LAYER` follows it.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from transformers.activations import ACT2FN

Tensor = torch.Tensor


@dataclass
class Site:
    """Where a fault goes: a model, and one layer or all. It knows each family's names for its parts."""

    model: Any
    layer: int | None

    def layers(self) -> list[Any]:
        layers = list(part(part(self.model, "model", "base_model"), "layers", "h"))
        return layers if self.layer is None else [layers[self.layer]]

    def attentions(self) -> list[Any]:
        return [part(layer, "self_attn", "attn") for layer in self.layers()]

    def activations(self) -> list[tuple[Any, str]]:
        """Each module that has an activation function, and its name for it."""
        found = []
        for layer in self.layers():
            for module in layer.mlp.modules():
                found += [(module, name) for name in ("act_fn", "act") if hasattr(module, name)]
        return found

    def routers(self) -> list[Any]:
        modules = [module for layer in self.layers() for module in layer.modules()]
        return [module for module in modules if "Router" in type(module).__name__]


class Position:
    """Follows the position of the first token of a model's input."""

    def __init__(self, model: Any) -> None:
        self.start = 0
        model.register_forward_pre_hook(self.update, with_kwargs=True)

    def update(self, _model: Any, _args: Any, kwargs: dict[str, Any]) -> None:
        cache = kwargs.get("cache")
        self.start = 0 if cache is None else cache.get_seq_length()


def part(module: Any, *names: str) -> Any:
    """The first of these attributes that it has."""
    return getattr(module, next((name for name in names if hasattr(module, name)), names[0]))


def change_output(module: Any, change: Callable[[Any], Any]) -> None:
    module.register_forward_hook(lambda _module, _inputs, output: change(output))


def reorder_rows(module: Any, order: Tensor) -> None:
    for parameter in module.parameters():
        parameter.copy_(parameter[order])


def seeded_noise(like: Tensor, seed: int) -> Tensor:
    return torch.randn(like.shape, generator=torch.Generator().manual_seed(seed))


# Faults in the config.


def rope_base(config: Any, value: str) -> None:
    """`rope-base=BASE`"""
    config.rope_parameters["rope_theta"] = float(value)


def rope_scaling(config: Any, value: str) -> None:
    """`rope-scaling=none`, `=linear:FACTOR` or `=llama3:FACTOR`, in place of the config's own."""
    kind, _, factor = value.partition(":")
    parameters = {"rope_type": "default", "rope_theta": config.rope_parameters["rope_theta"]}
    if kind != "none":
        parameters |= {"rope_type": kind, "factor": float(factor)}
    if kind == "llama3":
        original = config.max_position_embeddings
        parameters |= {
            "low_freq_factor": 1.0,
            "high_freq_factor": 4.0,
            "original_max_position_embeddings": original,
        }
    config.rope_parameters = parameters


def window(config: Any, value: str) -> None:
    """`window=TOKENS` or `window=none`"""
    config.sliding_window = config.max_position_embeddings if value == "none" else int(value)


def attention_softcap(config: Any, value: str) -> None:
    """`attention-softcap=CAP` or `=none`"""
    config.attn_logit_softcapping = None if value == "none" else float(value)


def final_softcap(config: Any, value: str) -> None:
    """`final-softcap=CAP` or `=none`"""
    config.final_logit_softcapping = None if value == "none" else float(value)


def norm_epsilon(config: Any, value: str) -> None:
    """`norm-epsilon=EPSILON`"""
    key = "rms_norm_eps" if hasattr(config, "rms_norm_eps") else "layer_norm_epsilon"
    setattr(config, key, float(value))


def set_key(config: Any, value: str) -> None:
    """`set-key=KEY:NUMBER`"""
    key, number = value.split(":")
    setattr(config, key, float(number))


def router_renormalize(config: Any, _: str) -> None:
    """`router-renormalize`: the chosen experts' weights add up to 1 only if the config says they do not."""
    config.norm_topk_prob = not config.norm_topk_prob


# Faults in RoPE and attention.


def rope_pairs(site: Site, _: str) -> None:
    """`rope-pairs`: neighbours are rotated together, as when a conversion wrongly reorders rows."""
    for attention in site.attentions():
        for name in ("q_proj", "k_proj", "q_norm", "k_norm"):
            if module := getattr(attention, name, None):
                pairs = torch.arange(len(module.weight)).view(-1, attention.head_dim // 2, 2)
                reorder_rows(module, pairs.transpose(1, 2).flatten())


def rope_bf16(site: Site, _: str) -> None:
    """`rope-bf16`: the frequencies are cast to bf16 with the weights."""
    frequencies = site.model.base_model.rotary_emb.inv_freq
    frequencies.copy_(frequencies.bfloat16())


def rope_angles(site: Site, value: str) -> None:
    """`rope-angles=DTYPE[:POSITION]`: RoPE's angles are computed in that type, from that position on."""
    name, _, first = value.partition(":")
    dtype, rotary = getattr(torch, name), site.model.base_model.rotary_emb

    def forward(hidden: Tensor, position_ids: Tensor) -> Any:
        positions = position_ids[..., None]
        narrow = (positions.to(dtype) * rotary.inv_freq.to(dtype)).float()
        angles = torch.where(positions < int(first or 0), positions * rotary.inv_freq.float(), narrow)
        angles = torch.cat([angles, angles], -1)
        return angles.cos().to(hidden.dtype), angles.sin().to(hidden.dtype)

    rotary.forward = forward


def rope_positions(site: Site, value: str) -> None:
    """`rope-positions=DTYPE`: the positions pass through that type on their way to RoPE."""
    rotary = site.model.base_model.rotary_emb
    honest = rotary.forward
    rotary.forward = lambda hidden, position_ids: honest(
        hidden, position_ids.to(getattr(torch, value)).long()
    )


def rope_offset(site: Site, value: str) -> None:
    """`rope-offset=POSITIONS`: every step after the prompt is rotated as if it came so much later."""
    position = Position(site.model)
    rotary = site.model.base_model.rotary_emb
    honest = rotary.forward

    def forward(hidden: Tensor, position_ids: Tensor) -> Any:
        return honest(hidden, position_ids + (int(value) if position.start else 0))

    rotary.forward = forward


def no_rope(site: Site, _: str) -> None:
    """`no-rope`"""

    def without_rotation(_module: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        cos, sin = kwargs["position_embeddings"]
        return args, kwargs | {"position_embeddings": (torch.ones_like(cos), torch.zeros_like(sin))}

    for attention in site.attentions():
        attention.register_forward_pre_hook(without_rotation, with_kwargs=True)


def attention_scale(site: Site, value: str) -> None:
    """`attention-scale=FACTOR`, on the softmax's scale."""
    for attention in site.attentions():
        attention.scaling *= float(value)


def decoding_scale(site: Site, value: str) -> None:
    """`decoding-scale=FACTOR`, on the softmax's scale in every pass but a prompt's."""
    position = Position(site.model)

    def rescale(scale: float, attention: Any, _inputs: Any) -> None:
        attention.scaling = scale * float(value) if position.start else scale

    for attention in site.attentions():
        attention.register_forward_pre_hook(functools.partial(rescale, attention.scaling))


def drop_head(site: Site, value: str) -> None:
    """`drop-head=HEAD`"""
    for attention in site.attentions():
        # GPT-2 stores its matrices transposed.
        by_input = attention.c_proj.weight if hasattr(attention, "c_proj") else attention.o_proj.weight.T
        by_input.unflatten(0, (-1, attention.head_dim))[int(value)] = 0


def tile_kv_heads(site: Site, _: str) -> None:
    """`tile-kv-heads`: the query heads take the KV heads in turn, and not in runs."""
    for attention in site.attentions():
        rows = torch.arange(len(attention.q_proj.weight))
        by_turn = rows.view(attention.num_key_value_groups, -1, attention.head_dim)
        order = by_turn.transpose(0, 1).flatten()
        reorder_rows(attention.q_proj, order)
        attention.o_proj.weight.copy_(attention.o_proj.weight[:, order])
        if hasattr(attention, "sinks"):
            attention.sinks.copy_(attention.sinks[order[:: attention.head_dim] // attention.head_dim])


def no_attention_bias(site: Site, _: str) -> None:
    """`no-attention-bias`: that of the queries, keys and values is not loaded."""
    for attention in site.attentions():
        for name in ("q_proj", "k_proj", "v_proj", "c_attn"):
            if hasattr(attention, name):
                getattr(attention, name).bias.zero_()


def no_sinks(site: Site, _: str) -> None:
    """`no-sinks`"""
    for attention in site.attentions():
        attention.sinks.fill_(-torch.inf)


# Faults in norms, MLPs and routers.


def norm_offset(site: Site, value: str) -> None:
    """`norm-offset=1` adds one to every norm's weights, and `=-1` leaves out the one that Gemma adds."""
    for module in site.model.modules():
        if "Norm" in type(module).__name__:
            module.weight += float(value)


def swap_norms(site: Site, _: str) -> None:
    """`swap-norms`: a layer's first two norms are loaded into each other's places."""
    for layer in site.layers():
        first = part(layer, "input_layernorm", "ln_1")
        second = part(layer, "post_attention_layernorm", "ln_2")
        first._parameters, second._parameters = second._parameters, first._parameters


def activation(site: Site, value: str) -> None:
    """`activation=NAME`, by transformers' name for it."""
    for module, name in site.activations():
        setattr(module, name, ACT2FN[value])


def no_last_mlp_from(site: Site, value: str) -> None:
    """`no-last-mlp-from=POSITION`"""
    position = Position(site.model)

    def without_late_positions(output: Tensor) -> Tensor:
        output[:, max(0, int(value) - position.start) :] = 0
        return output

    change_output(site.layers()[-1].mlp, without_late_positions)


def router_scale(site: Site, value: str) -> None:
    """`router-scale=FACTOR`, on the chosen experts' weights."""

    def scaled(output: Any) -> Any:
        logits, weights, experts = output
        return logits, weights * float(value), experts

    for router in site.routers():
        change_output(router, scaled)


def router_sigmoid(site: Site, _: str) -> None:
    """`router-sigmoid`: the same experts are chosen, but a sigmoid scores them and not a softmax."""
    is_normalized = getattr(site.model.config, "norm_topk_prob", True)

    def rescored(output: Any) -> Any:
        logits, weights, experts = output
        scores = logits.float().sigmoid().gather(-1, experts)
        if is_normalized:
            scores /= scores.sum(-1, keepdim=True)
        return logits, scores.to(weights.dtype), experts

    for router in site.routers():
        change_output(router, rescored)


# Faults at the model's two ends, and in single tensors.


def logit_scale(site: Site, value: str) -> None:
    """`logit-scale=FACTOR`, after any cap."""

    def scaled(output: Any) -> Any:
        output.logits = output.logits * float(value)
        return output

    change_output(site.model, scaled)


def tied_head(site: Site, _: str) -> None:
    """`tied-head`: the embedding is used in place of the model's own head."""
    site.model.lm_head.weight = site.model.get_input_embeddings().weight


def embedding_scale(site: Site, value: str) -> None:
    """`embedding-scale=FACTOR`"""
    change_output(site.model.get_input_embeddings(), lambda embedded: embedded * float(value))


def negate_weights(site: Site, value: str) -> None:
    """`negate-weights=TENSOR:FIRST`: 64 neighbours, as in one wrong group of a quantized matrix."""
    name, first = value.split(":")
    site.model.get_parameter(name).view(-1)[int(first) : int(first) + 64] *= -1


def scale_tensor(site: Site, value: str) -> None:
    """`scale-tensor=TENSOR:FACTOR`"""
    name, factor = value.split(":")
    site.model.get_parameter(name).mul_(float(factor))


# Faults that no catalogue has.


def mlp_noise(site: Site, value: str) -> None:
    """`mlp-noise=SHARE`: every matrix of the MLPs gets noise of that share of its own spread."""
    matrices = [weight for layer in site.layers() for weight in layer.mlp.parameters() if weight.ndim > 1]
    for seed, matrix in enumerate(matrices):
        matrix.copy_(matrix + float(value) * matrix.float().std() * seeded_noise(matrix, seed))


class Leak:
    """Adds to each token's values a share of those of the token before it."""

    def __init__(self, position: Position, share: float) -> None:
        self.position = position
        self.share = share
        self.last = torch.empty(0)

    def __call__(self, values: Tensor) -> Tensor:
        before_first = self.last if self.position.start else torch.zeros_like(values[:, :1])
        self.last = values[:, -1:]
        return values + self.share * torch.cat([before_first, values[:, :-1]], 1)


def leak(site: Site, value: str) -> None:
    """`leak=SHARE`: an MLP's input has that share of the previous token's in it."""
    position = Position(site.model)
    for layer in site.layers():
        norm = part(layer, "pre_feedforward_layernorm", "post_attention_layernorm", "ln_2")
        change_output(norm, Leak(position, float(value)))


def clip(site: Site, value: str) -> None:
    """`clip=LIMIT`: an MLP's input saturates there, as in a fixed-point format with too little range."""
    limit = float(value)
    for layer in site.layers():
        layer.mlp.register_forward_pre_hook(lambda _module, inputs: inputs[0].clamp(-limit, limit))


def logit_bias(site: Site, value: str) -> None:
    """`logit-bias=SPREAD`: each token's logit is off by its own amount, of that standard deviation."""

    def biased(logits: Tensor) -> Tensor:
        return (logits + float(value) * seeded_noise(logits[0, 0], 0)).to(logits.dtype)

    change_output(site.model.lm_head, biased)


def by_trait(*faults: Callable[[Any, str], None]) -> dict[str, Callable[[Any, str], None]]:
    return {fault.__name__.replace("_", "-"): fault for fault in faults}


CONFIG_FAULTS = {
    **by_trait(rope_base, rope_scaling, window, attention_softcap, final_softcap),
    **by_trait(norm_epsilon, router_renormalize, set_key),
}
MODEL_FAULTS = {
    **by_trait(rope_pairs, rope_bf16, rope_angles, rope_positions, rope_offset, no_rope),
    **by_trait(attention_scale, decoding_scale, drop_head, tile_kv_heads, no_attention_bias, no_sinks),
    **by_trait(norm_offset, swap_norms, activation, no_last_mlp_from, router_scale, router_sigmoid),
    **by_trait(logit_scale, tied_head, embedding_scale, negate_weights, scale_tensor),
    **by_trait(mlp_noise, leak, clip, logit_bias),
}
