"""Faults in latent attention, its indexer and shared experts, planted as `planted_faults` plants them."""

import math
from typing import Any

import torch

from .planted_faults import Site, by_trait, change_output, reorder_rows


def scale_for_width(site: Site, value: str) -> None:
    """`scale-for-width=WIDTH`: the scores are divided by the root of that, and not of a head's width."""
    for attention in site.attentions():
        attention.scaling *= math.sqrt(attention.qk_head_dim / int(value))


def no_score_mscale(site: Site, _: str) -> None:
    """`no-score-mscale`: YaRN changes the rotation, and leaves the scores' scale as it is without it."""
    for attention in site.attentions():
        attention.scaling = 1 / math.sqrt(attention.qk_head_dim)


def no_latent_norm(site: Site, value: str) -> None:
    """`no-latent-norm=q` or `=kv`"""
    for attention in site.attentions():
        setattr(attention, f"{value}_a_layernorm", torch.nn.Identity())


def latent_epsilon(site: Site, _: str) -> None:
    """`latent-epsilon`: the latent vectors' norms take `rms_norm_eps`, like the others."""
    for attention in site.attentions():
        for norm in (attention.q_a_layernorm, attention.kv_a_layernorm):
            norm.variance_epsilon = site.model.config.rms_norm_eps


def halves_as_neighbours(rows: int, heads: int, rotated: slice) -> torch.Tensor:
    """The order of rows in which a RoPE that pairs neighbours pairs the halves of each head's `rotated`."""
    order = torch.arange(rows).view(heads, -1)
    order[:, rotated] = order[:, rotated].unflatten(1, (2, -1)).transpose(1, 2).flatten(1).clone()
    return order.flatten()


def latent_rope_halves(site: Site, _: str) -> None:
    """`latent-rope-halves`: the attention's RoPE pairs halves, as a Llama's does."""
    for attention in site.attentions():
        last = slice(-attention.qk_rope_head_dim, None)
        for module, heads in ((attention.q_b_proj, attention.num_heads), (attention.kv_a_proj_with_mqa, 1)):
            reorder_rows(module, halves_as_neighbours(len(module.weight), heads, last))


def indexers(site: Site) -> list[Any]:
    return [attention.indexer for attention in site.attentions() if attention.indexer is not None]


def index_topk(site: Site, value: str) -> None:
    """`index-topk=KEYS`, or `=none` for an engine that attends to every key."""
    for indexer in indexers(site):
        indexer.index_topk = site.model.config.max_position_embeddings if value == "none" else int(value)


def indexer_rope_neighbours(site: Site, _: str) -> None:
    """`indexer-rope-neighbours`: an indexer whose RoPE should pair halves pairs as the attention's does."""
    for indexer in indexers(site):
        first = slice(indexer.qk_rope_head_dim)
        for module, heads in ((indexer.wq_b, indexer.n_heads), (indexer.wk, 1), (indexer.k_norm, 1)):
            reorder_rows(module, halves_as_neighbours(len(module.weight), heads, first).argsort())


def indexer_unweighted(site: Site, _: str) -> None:
    """`indexer-unweighted`: its heads' scores are just added up."""
    for indexer in indexers(site):
        change_output(indexer.weights_proj, lambda weights: weights * 0 + 1)


def shared_experts_scale(site: Site, value: str) -> None:
    """`shared-experts-scale=FACTOR`. At 0 they are left out."""
    for layer in site.layers():
        if hasattr(layer.mlp, "shared_experts"):
            layer.mlp.shared_experts.down_proj.weight.mul_(float(value))


LATENT_FAULTS = {
    **by_trait(scale_for_width, no_score_mscale, no_latent_norm, latent_epsilon, latent_rope_halves),
    **by_trait(index_topk, indexer_rope_neighbours, indexer_unweighted, shared_experts_scale),
}
