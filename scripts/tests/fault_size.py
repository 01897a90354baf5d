"""The size of a planted fault in units of bf16's noise, measured with the test engine alone.

It is the root mean square of what the fault changes in f32, over that of what bf16 changes in an honest
engine. Both are taken on the largest logits of each position, less their mean.
"""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

import torch

from .flawed_decoding import Request, batches, generate
from .flawed_model import LOADING_TRAITS, Stamp, load, stamp
from .traits import Traits

TOP = 256
PASSAGES = 4
# A forced request is taken for a passage if it asks for the logits of this many of its prompt's positions.
FEWEST_POSITIONS = 64


@dataclass
class Honest:
    """The largest logits of the honest engine in f32, and how far bf16 moves them."""

    logits: torch.Tensor
    tokens: torch.Tensor
    noise: float


def passages_among(requests: list[Request]) -> list[Request]:
    """The passages to measure on. There are none if the job is of another kind."""
    passages = []
    for request in requests:
        if "forced_ids" in request and len(request.get("prompt_positions", [])) >= FEWEST_POSITIONS:
            passages.append(request)
    return passages[:PASSAGES] if len(passages) >= PASSAGES else []


def fault_size(checkpoint: Path, traits: Traits, passages: list[Request]) -> float:
    honest = honest_side(checkpoint, stamp(checkpoint), json.dumps(passages))
    faulty = logits_of(checkpoint, traits.without(LOADING_TRAITS), passages)
    return centred_rms(faulty.gather(-1, honest.tokens) - honest.logits) / honest.noise


@functools.lru_cache(maxsize=8)
def honest_side(checkpoint: Path, _stamp: Stamp, passages_as_json: str) -> Honest:
    passages = json.loads(passages_as_json)
    exact = logits_of(checkpoint, Traits.parse("dtype=float32"), passages)
    logits, tokens = exact.topk(min(TOP, exact.shape[-1]))
    rounded = logits_of(checkpoint, Traits.parse("dtype=bfloat16"), passages)
    return Honest(logits, tokens, centred_rms(rounded.gather(-1, tokens) - logits))


def logits_of(checkpoint: Path, traits: Traits, passages: list[Request]) -> torch.Tensor:
    rows = []
    for batch in batches(passages):
        for sequence in generate(load(checkpoint, traits), batch, traits):
            rows.extend(sequence.rows)
    return torch.cat(rows)


def centred_rms(errors: torch.Tensor) -> float:
    return float((errors - errors.mean(-1, keepdim=True)).square().mean().sqrt())
