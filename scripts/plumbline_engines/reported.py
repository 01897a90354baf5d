"""Makes a model choose the experts that a request asks for, such as those that an engine reported."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch

from .faults.anatomy import is_indexer
from .margins import is_masked
from .passes import Pass
from .protocol import Json
from .routing import Chooser, Routing, own_choice, swapping


def asked_for(experts: Json | None, one_pass: Pass) -> Chooser | None:
    """The choices that a request's `experts` asks for, or None if they cannot be made."""
    match experts:
        case {"swapped": swaps}:
            return swapping(swaps)
        case {"reported": reported}:
            return as_reported(torch.tensor(reported), one_pass)
    return own_choice


def as_reported(table: torch.Tensor, one_pass: Pass) -> Chooser | None:
    """The choices that an engine reported: for each token, every layer's experts side by side.

    None if they do not fit the model. None too if an indexer leaves keys out, since an engine does not
    report which, and so its experts do not settle what it computes.
    """
    own = Routing()
    with calls_of_indexers(one_pass.model, own) as of_keys:
        one_pass.logits(own)
    if any(leaves_one_out(own, call) for call in of_keys):
        return None
    of_groups = {call for call in own.choices() if is_of_groups(own, call)}
    of_experts = [call for call in own.choices() if call not in of_keys | of_groups]

    counts = [own.chosen[call].shape[1] for call in of_experts]
    if table.shape[1] != sum(counts) or any(len(own.scores[call]) != len(table) for call in of_experts):
        return None
    reported = dict(zip(of_experts, table.split(counts, dim=1), strict=True))
    for call, experts in reported.items():
        has_repeats = (experts.sort().values.diff() == 0).any()
        if has_repeats or experts.max() >= own.scores[call].shape[1]:
            return None

    seen: dict[int, torch.Tensor] = {}

    def choose(call: int, scores: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
        seen[call] = scores
        if call in of_groups:
            by_group = seen[call - 1].unflatten(0, scores.shape)
            return likeliest_groups(reported[call + 1], by_group, scores, chosen.shape[1])
        if call not in reported:
            return chosen
        order = scores.gather(-1, reported[call]).argsort(descending=True)
        return torch.gather(reported[call], -1, order)

    return choose


@contextlib.contextmanager
def calls_of_indexers(model: torch.nn.Module, routing: Routing) -> Iterator[set[int]]:
    """Gathers the calls that `routing` sees while an indexer runs."""
    calls: set[int] = set()
    starts: list[int] = []

    def start(*_: Any) -> None:
        starts.append(len(routing.chosen))

    def end(*_: Any) -> None:
        calls.update(range(starts.pop(), len(routing.chosen)))

    with contextlib.ExitStack() as stack:
        for indexer in filter(is_indexer, model.modules()):
            stack.enter_context(indexer.register_forward_pre_hook(start))
            stack.enter_context(indexer.register_forward_hook(end))
        yield calls


def leaves_one_out(routing: Routing, call: int) -> bool:
    candidates = (~is_masked(routing.scores[call])).sum(1)
    return bool((candidates > routing.chosen[call].shape[1]).any())


def is_of_groups(routing: Routing, call: int) -> bool:
    """Such a call follows one that only takes each group's best scores, and the next is among all experts."""
    if call - 1 not in routing.unused or call + 1 not in routing.choices():
        return False
    in_groups, of_groups, of_experts = routing.scores[call - 1 : call + 2]
    return len(in_groups) == of_groups.numel() and in_groups.numel() == of_experts.numel()


def likeliest_groups(
    experts: torch.Tensor, scores: torch.Tensor, group_scores: torch.Tensor, count: int
) -> torch.Tensor:
    """For each token, the `count` groups that an engine with these `experts` needs the least error to take.

    `scores` are the experts', as `[token, group, expert]`. A group that holds a reported expert was taken.
    The rest are in doubt: leaving out a good group takes an error in the groups' scores, and taking one
    whose best expert was then passed over takes an error in the experts'.
    """
    flat = scores.flatten(1)
    is_reported = torch.zeros_like(flat, dtype=torch.bool).scatter(1, experts, True).view_as(scores)
    weakest = flat.gather(1, experts).amin(1, keepdim=True)
    passed_over_by = (scores.masked_fill(is_reported, -torch.inf).amax(2) - weakest).clamp(min=0)

    options, errors = [], []
    for allowed in passed_over_by.split(1, dim=1):
        ranks = group_scores.masked_fill(passed_over_by > allowed, -torch.inf)
        groups = ranks.masked_fill(is_reported.any(2), torch.inf).topk(count).indices
        best_left_out = group_scores.scatter(1, groups, -torch.inf).amax(1)
        left_out_by = best_left_out - group_scores.gather(1, groups).amin(1)
        options.append(groups)
        errors.append(torch.maximum(left_out_by, passed_over_by.gather(1, groups).amax(1)))
    return torch.stack(options)[torch.stack(errors).argmin(0), torch.arange(len(experts))]
