"""How close each choice was, in units of the noise of its scores."""

from dataclasses import dataclass

import torch

from .routing import Chooser, Routing

F32 = torch.finfo(torch.float32)


@dataclass(frozen=True)
class Edge:
    """One call of `topk`, at the edge between what it chose and the rest. Each tensor has its rows."""

    call: int
    scores: torch.Tensor
    chosen: torch.Tensor
    weakest_chosen: torch.Tensor
    strongest_other: torch.Tensor
    noise: torch.Tensor
    # By how much the weakest chosen candidate leads the strongest other. Negative if the choice was forced.
    margin: torch.Tensor


def is_masked(scores: torch.Tensor) -> torch.Tensor:
    """Whether each candidate is ruled out, as a later key is, or an expert of a group that was not taken."""
    return scores <= F32.min


def edges(baseline: Routing, variations: list[Routing], tokens: int) -> list[Edge]:
    """The edge of each choice that leaves a candidate out, with the noise that `variations` show there."""
    found = []
    for call in baseline.choices():
        scores, chosen = baseline.scores[call], baseline.chosen[call]
        if chosen.shape[1] == scores.shape[1] or len(scores) % tokens != 0:
            continue
        weakest = chosen.gather(1, scores.gather(1, chosen).argmin(1, keepdim=True))
        rival, strongest = scores.scatter(1, chosen, -torch.inf).max(1, keepdim=True)
        has_rival = ~is_masked(rival[:, 0])
        if not has_rival.any():
            continue

        pair = torch.cat([weakest, strongest], 1)
        at_edge = scores.gather(1, pair)
        noise = noise_of(at_edge, [run.scores[call].gather(1, pair) for run in variations])
        # So few samples can all be small by chance.
        noise = noise.clamp(min=noise[has_rival].nanmedian())
        margin = ((at_edge[:, 0] - at_edge[:, 1]) / noise).nan_to_num(nan=0.0).where(has_rival, F32.max)
        found.append(Edge(call, scores, chosen, weakest[:, 0], strongest[:, 0], noise, margin))
    return found


def noise_of(scores: torch.Tensor, varied: list[torch.Tensor]) -> torch.Tensor:
    """For each row, the most that one of its scores moves. Being masked in some run is no such move."""
    moves = [scores.abs() * F32.eps]
    moves += [(other - scores).abs().float().masked_fill(is_masked(other), 0.0) for other in varied]
    # Scores of exactly 0 may never move, and are then tied with each other alone.
    return torch.stack(moves).masked_fill(is_masked(scores), 0.0).amax((0, 2)).clamp(min=F32.tiny)


def least_margins(found: list[Edge], shape: torch.Size) -> torch.Tensor:
    """For each token of a batch of this shape: its own least margin, and the least of any token up to it."""
    own = torch.stack([edge.margin.reshape(*shape, -1).amin(-1) for edge in found]).amin(0)
    return torch.stack([own, own.cummin(1).values], -1)


def ties(found: list[Edge], shape: torch.Size, within: float) -> list[list[list[float]]]:
    """For each sequence of a batch: every chosen candidate that leads another by less than `within`.

    A tie is `[position, call, row, chosen candidate, other, margin]`. Its row counts within its sequence.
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
                lead = max(float(leads[place, other]), F32.min)
                listed[sequence].append([position, edge.call, row, int(chosen[place]), other, lead])
    return listed


def across_every_tie(found: list[Edge], within: float) -> Chooser:
    """Takes the other candidate wherever the margin is under `within`, and elsewhere the model's own."""
    by_call = {edge.call: edge for edge in found}

    def choose(call: int, scores: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
        if (edge := by_call.get(call)) is None:
            return chosen
        is_weakest = edge.chosen == edge.weakest_chosen[:, None]
        swapped = torch.where(is_weakest, edge.strongest_other[:, None], edge.chosen)
        # Where this pass has taken another group, the experts of the one that it dropped are out of reach.
        is_open = ~is_masked(scores.gather(1, swapped)).any(1)
        return torch.where(((edge.margin < within) & is_open)[:, None], swapped, chosen)

    return choose
