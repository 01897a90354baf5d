"""The test engine's generation loop, with the traits that change its choice of experts and of tokens."""

import contextlib
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .flawed_prefill import PREFILL_TRAITS, Prefill
from .traits import Traits

ROUTING_TRAITS = {"last-of-equals", "skip-an-expert", "report-experts"}
PICKING_TRAITS = {"negate-after", "wrong-in-stream", "wrong-after-tie", "later-of-ties", "runner-up-within"}
DECODING_TRAITS = ROUTING_TRAITS | PICKING_TRAITS | PREFILL_TRAITS | {"first-stop-id"}
EXPERT_COUNTS = ("num_local_experts", "num_experts", "n_routed_experts")

Request = dict[str, Any]


class Router(TorchFunctionMode):
    """Keeps each choice of experts. With `last-of-equals`, of any two equal scores it takes the later."""

    def __init__(self, traits: Traits, config: Any) -> None:
        super().__init__()
        self.traits = traits
        counts = (getattr(config.get_text_config(), key, None) for key in EXPERT_COUNTS)
        self.experts = next(filter(None, counts), None)
        self.chosen: list[torch.Tensor] = []

    def __torch_function__(self, func: Any, _types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **(kwargs or {}))
        if func.__name__ != "topk":
            return result
        scores, indices = args[0], result.indices
        count = indices.shape[-1]
        if "last-of-equals" in self.traits:
            indices = scores.argsort(stable=True)[..., -count:]
        # The other calls are within groups of experts, among those groups, or among an indexer's keys.
        is_of_experts = scores.ndim == 2 and scores.shape[1] == self.experts
        if is_of_experts and "skip-an-expert" in self.traits:
            ranked = scores.argsort(descending=True)
            indices = torch.cat([ranked[..., : count - 1], ranked[..., count : count + 1]], -1)
        if is_of_experts:
            self.chosen.append(indices)
        return type(result)((scores.gather(-1, indices), indices))


@dataclass
class Sequence:
    """One request, as far as it has run."""

    request: Request
    traits: Traits
    picks: list[int] = field(default_factory=list)
    rows: list[torch.Tensor] = field(default_factory=list)
    experts: list[torch.Tensor] = field(default_factory=list)
    has_tied: bool = False

    def next_input(self) -> list[int]:
        if not self.picks:
            return self.request["prompt_ids"]
        return [self.request.get("forced_ids", self.picks)[len(self.picks) - 1]]

    def step(self, logits: torch.Tensor, start: int) -> None:
        """Takes the logits of that input, whose first token is at position `start`."""
        self.spoil(logits, start)
        earlier = [] if self.picks else self.request.get("prompt_positions", [])
        self.picks.append(self.pick(logits[-1]))
        self.rows.append(logits[[*earlier, -1]])

    def spoil(self, logits: torch.Tensor, start: int) -> None:
        if "negate-after" in self.traits:
            logits[max(0, int(self.traits.value("negate-after")) + 1 - start) :] *= -1
        if "wrong-in-stream" in self.traits and self.request["id"].startswith("request"):
            logits *= 1.05
        if "wrong-after-tie" in self.traits and self.has_tied and "forced_ids" not in self.request:
            logits *= 1.05

    def pick(self, row: torch.Tensor) -> int:
        best, second = row.topk(2).indices.tolist()
        gap = row[best] - row[second]
        pick = int(row.argmax())
        if "later-of-ties" in self.traits and gap < 1e-5:
            pick = max(best, second)
            row[pick] += 2e-5
            self.has_tied = True
        if gap < float(self.traits.value("runner-up-within", "0")):
            pick = second
        return pick

    def has_ended(self) -> bool:
        stop_ids = self.request.get("stop_ids", [])[: 1 if "first-stop-id" in self.traits else None]
        return len(self.picks) == self.request["max_new"] or self.picks[-1] in stop_ids

    def tensors(self) -> dict[str, torch.Tensor]:
        tensors = {"logits": torch.cat(self.rows)}
        if "report-experts" in self.traits:
            tensors["experts"] = torch.cat(self.experts).float()
        return tensors


def batches(requests: list[Request]) -> list[list[Request]]:
    """Passages of one shape run together, and every other request runs alone."""
    groups: dict[object, list[Request]] = {}
    for request in requests:
        can_share = "forced_ids" in request and request["id"].startswith("passage")
        shape = (len(request["prompt_ids"]), request["max_new"])
        groups.setdefault(shape if can_share else request["id"], []).append(request)
    return list(groups.values())


@torch.no_grad()
def generate(
    model: Any, batch: list[Request], traits: Traits, prefill: Prefill | None = None
) -> list[Sequence]:
    """Runs requests together. Their prompts are equally long, and they end at the same step."""
    sequences = [Sequence(request, traits) for request in batch]
    cache = None
    start = 0
    while True:
        tokens = torch.tensor([sequence.next_input() for sequence in sequences])
        is_flawed = prefill and cache is None and traits.among(PREFILL_TRAITS).each
        inputs = prefill.inputs(tokens) if is_flawed else {"input_ids": tokens}
        router = Router(traits, model.config)
        # Watching every operation is slow, so only these traits do it.
        with router if traits.among(ROUTING_TRAITS).each else contextlib.nullcontext():
            output = model(**inputs, cache=cache, use_cache=True)

        for index, sequence in enumerate(sequences):
            sequence.step(output.logits[index].float(), start)
            if router.chosen:
                sequence.experts.append(torch.cat(router.chosen, -1).view(*tokens.shape, -1)[index])
        if sequences[0].has_ended():
            return sequences
        cache = output.cache
        start += tokens.shape[1]
