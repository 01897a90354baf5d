"""Faults in routers, residual streams and compressors, as a port would have them."""

import functools
import json
from typing import Any

import torch

from .planted_faults import Site, by_trait, change_output


def tensors_named(site: Site, *endings: str) -> list[torch.Tensor]:
    tensors = [item for layer in site.layers() for item in layer.state_dict().items()]
    return [tensor for name, tensor in tensors if name.endswith(endings)]


def modules_named(site: Site, *names: str) -> list[Any]:
    modules = [item for layer in site.layers() for item in layer.named_modules()]
    return [module for path, module in modules if path.endswith(names)]


def set_json(config: Any, value: str) -> None:
    """`set-json=KEY:VALUE`, for a key that takes no float."""
    key, text = value.split(":")
    setattr(config, key, json.loads(text))


def no_router_bias(site: Site, _: str) -> None:
    """`no-router-bias`: a router's bias, of whichever kind, is not loaded."""
    for bias in tensors_named(site, "e_score_correction_bias", "expert_bias", "router.bias"):
        bias.zero_()


def biased_weights(site: Site, _: str) -> None:
    """`biased-weights`: a normalising sigmoid router weighs its experts by their corrected scores."""

    def reweighed(bias: torch.Tensor, output: Any) -> Any:
        logits, weights, experts = output
        corrected = torch.take_along_dim(torch.sigmoid(logits) + bias, experts, dim=1)
        return logits, corrected * weights.sum(1, keepdim=True) / corrected.sum(1, keepdim=True), experts

    biases = tensors_named(site, "e_score_correction_bias", "expert_bias")
    for router, bias in zip(site.routers(), biases, strict=True):
        change_output(router, functools.partial(reweighed, bias))


def unbiased_groups(site: Site, _: str) -> None:
    """`unbiased-groups`: a normalising sigmoid router adds its bias only once it has chosen the groups."""

    def rechosen(router: Any, output: Any) -> Any:
        logits, weights, _ = output
        scores = logits.sigmoid()
        by_group = scores.view(len(scores), router.num_group, -1)
        ranks = by_group.sort().values[..., -2:].sum(2).argsort(descending=True).argsort()
        is_out = (ranks >= router.topk_group)[..., None].expand_as(by_group).flatten(1)
        experts = (scores + router.e_score_correction_bias).masked_fill(is_out, -9).topk(router.top_k)[1]
        chosen = scores.gather(1, experts)
        return logits, chosen * weights.sum(1, keepdim=True) / chosen.sum(1, keepdim=True), experts

    for router in site.routers():
        change_output(router, functools.partial(rechosen, router))


def raw_scores(site: Site, function: str) -> None:
    """`raw-scores=sigmoid` or `softmax`: the chosen experts' scores are their weights."""

    def reweighed(output: Any) -> Any:
        logits, _, experts = output
        scores = logits.sigmoid() if function == "sigmoid" else logits.softmax(1)
        return logits, torch.take_along_dim(scores, experts, dim=1), experts

    for router in site.routers():
        change_output(router, reweighed)


def transposed_mixing(site: Site, _: str) -> None:
    """`transposed-mixing`: the residual streams mix by the rows of their matrix, and not its columns."""
    for connection in modules_named(site, "attn_hc", "ffn_hc"):
        change_output(connection, lambda out: (out[0], out[1].transpose(2, 3), out[2]))


def no_pooling_bias(site: Site, _: str) -> None:
    """`no-pooling-bias`: a compressor's bias for each position in a block is not loaded."""
    for bias in tensors_named(site, "position_bias"):
        bias.zero_()


ROUTER_CONFIG_FAULTS = by_trait(set_json)
ROUTER_FAULTS = by_trait(
    no_router_bias, unbiased_groups, biased_weights, raw_scores, transposed_mixing, no_pooling_bias
)
