"""What a conversion costs: both checkpoints in fp32 on the same tokens, position by position.

Each figure of the answer has a list for each window, with a value for each position that has a next token.
"""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
import transformers

from ..hf_model import ATTENTION, load_model
from ..protocol import Json, Progress
from . import attribution
from .order import Order, write_answer
from .scoring import logits_at, remembering, score, slices_of_positions, takes_positions

# Two models of more weights than this, 1.6 GB in f32 together, are widened only as they are used.
RESIDENT = 200_000_000
# A pass decodes every weight, so it should have many tokens. Its attention scores grow with their square.
BATCH_TOKENS = 2048
BATCH_SCORES = 1 << 18
# The layers' costs take a pass each. So they are measured on the starts of windows, of this length, and on
# this share of the tokens, within these limits.
SAMPLE_LENGTH = 64
SAMPLE_SHARE = 1 / 8
SAMPLE_TOKENS = (64, 2048)
SAMPLE_BATCH_TOKENS = 256


@torch.no_grad()
def run(job: Path, out: Path, progress: Progress) -> None:
    order = Order.read(job)
    source = load_model(order.source, {}, RESIDENT)
    converted = load_model(order.converted, {}, RESIDENT)
    windows = torch.tensor(order.windows)

    batches = windows.split(windows_in_a_batch(source, converted, windows.shape[1]))
    chosen = sample(windows)
    samples = windows[chosen, :SAMPLE_LENGTH].split(SAMPLE_BATCH_TOKENS // SAMPLE_LENGTH)
    groups = attribution.groups_of(source) if attribution.can_exchange(source, converted) else []
    done = itertools.count(1)

    def advance() -> None:
        progress(next(done), len(batches) + len(samples) * len(groups))

    figures = joined([compare(source, converted, batch, advance) for batch in batches], dim=0)
    answer: Json = {name: values.tolist() for name, values in figures.items()}
    answer["engine"] = engine()
    answer["can_exchange"] = bool(groups)
    # Equal logits leave nothing to share out, and those that are not finite nothing to measure.
    if groups and 0 < figures["kl"].sum() < torch.inf:
        found = [attribution.divergences(source, converted, groups, batch, advance) for batch in samples]
        answer["sample_kl"] = figures["kl"][chosen, : SAMPLE_LENGTH - 1].tolist()
        answer["groups"] = [
            {"name": group.name, "layer": group.layer, "kl": torch.cat(parts).tolist()}
            for group, *parts in zip(groups, *found, strict=True)
        ]
    write_answer(out, answer)


def windows_in_a_batch(source: Any, converted: Any, length: int) -> int:
    if not takes_positions(source) or not takes_positions(converted):
        return 1
    return max(1, min(BATCH_TOKENS // length, BATCH_SCORES // length**2))


def sample(windows: torch.Tensor) -> list[int]:
    """The windows that the layers' costs are measured on. They are spread over the text."""
    fewest, most = SAMPLE_TOKENS
    tokens = min(max(int(windows.numel() * SAMPLE_SHARE), fewest), most)
    count = min(len(windows), tokens // min(SAMPLE_LENGTH, windows.shape[1]))
    return [index * len(windows) // count for index in range(count)]


def compare(
    source: Any, converted: Any, tokens: torch.Tensor, advance: Callable[[], None]
) -> dict[str, torch.Tensor]:
    """The layers run once. Only the heads run again, for each slice of the positions."""
    vocabulary = max(source.config.vocab_size, converted.config.vocab_size)
    scored = []
    with remembering([source.base_model, converted.base_model], {}):
        for positions in slices_of_positions(tokens, vocabulary):
            expected = logits_at(source, tokens, positions)
            actual = logits_at(converted, tokens, positions)
            scored.append(score(expected, actual, tokens[:, positions + 1]))
            del expected, actual
    advance()
    return joined(scored, dim=1)


def joined(parts: list[dict[str, torch.Tensor]], dim: int) -> dict[str, torch.Tensor]:
    return {name: torch.cat([part[name] for part in parts], dim) for name in parts[0]}


def engine() -> Json:
    return {
        "name": "transformers",
        "device": "cpu",
        "precision": "f32",
        "versions": {"torch": torch.__version__, "transformers": transformers.__version__},
        "settings": {"attention": ATTENTION},
    }
