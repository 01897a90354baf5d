"""How close each choice of experts was, in units of the noise of its scores."""

from dataclasses import dataclass

import torch

from .routing import Chooser, Routing


@dataclass(frozen=True)
class Edge:
    """One call of `topk`, at the edge between the chosen experts and the rest. Each tensor has its rows."""

    call: int
    scores: torch.Tensor
    chosen: torch.Tensor
    weakest_chosen: torch.Tensor
    strongest_other: torch.Tensor
    noise: torch.Tensor
    # By how much the weakest chosen expert leads the strongest other. Negative if the choice was forced.
    margin: torch.Tensor


def edges(baseline: Routing, variations: list[Routing], tokens: int) -> list[Edge]:
    """The edge of each call that leaves an expert out, with the noise that `variations` show there."""
    found = []
    for call, (scores, chosen) in enumerate(zip(baseline.scores, baseline.chosen, strict=True)):
        if chosen.shape[1] == scores.shape[1] or len(scores) % tokens != 0:
            continue
        weakest = chosen.gather(1, scores.gather(1, chosen).argmin(1, keepdim=True))
        strongest = scores.scatter(1, chosen, -torch.inf).argmax(1, keepdim=True)
        pair = torch.cat([weakest, strongest], 1)
        at_edge = scores.gather(1, pair)
        moved = [(run.scores[call].gather(1, pair) - at_edge).abs().float() for run in variations]
        one_ulp = at_edge.abs() * torch.finfo(torch.float32).eps
        noise = torch.stack([*moved, one_ulp]).amax((0, 2))
        # So few samples can all be small by chance.
        noise = noise.clamp(min=noise.nanmedian())
        margin = ((at_edge[:, 0] - at_edge[:, 1]) / noise).nan_to_num(nan=0.0)
        found.append(Edge(call, scores, chosen, weakest[:, 0], strongest[:, 0], noise, margin))
    return found


def least_margins(found: list[Edge], shape: torch.Size) -> torch.Tensor:
    """For each token of a batch of this shape: its own least margin, and the least of any token up to it."""
    own = torch.stack([edge.margin.reshape(*shape, -1).amin(-1) for edge in found]).amin(0)
    return torch.stack([own, own.cummin(1).values], -1)


def ties(found: list[Edge], shape: torch.Size, within: float) -> list[list[list[float]]]:
    """For each sequence of a batch: every chosen expert that leads another by less than `within`.

    A tie is `[position, call, row, chosen expert, other expert, margin]`. Its row counts within its sequence.
    """
    sequences, length = shape
    listed: list[list[list[float]]] = [[] for _ in range(sequences)]
    for edge in found:
        rows_per_sequence = len(edge.scores) // sequences
        for batch_row in (edge.margin < within).nonzero()[:, 0].tolist():
            sequence, row = divmod(batch_row, rows_per_sequence)
            position = row * length // rows_per_sequence
            scores, chosen = edge.scores[batch_row], edge.chosen[batch_row]
            others = scores.index_fill(0, chosen, -torch.inf)
            leads = (scores[chosen, None] - others) / edge.noise[batch_row]
            for place, other in (leads < within).nonzero().tolist():
                lead = float(leads[place, other])
                listed[sequence].append([position, edge.call, row, int(chosen[place]), other, lead])
    return listed


def across_every_tie(found: list[Edge], within: float) -> Chooser:
    """Takes the other expert wherever the margin is under `within`, and elsewhere the model's own choice."""
    by_call = {edge.call: edge for edge in found}

    def choose(call: int, _scores: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
        if (edge := by_call.get(call)) is None:
            return chosen
        is_weakest = edge.chosen == edge.weakest_chosen[:, None]
        swapped = torch.where(is_weakest, edge.strongest_other[:, None], edge.chosen)
        return torch.where((edge.margin < within)[:, None], swapped, chosen)

    return choose
