"""Gives weights llama.cpp's names, and objects to those that it has no place for."""

import re
from collections import defaultdict

import gguf
import numpy as np

from .draft import Draft
from .source import Weights

# One of many that the file holds as one stack: an expert's matrix, or a head's norm.
NUMBERED = re.compile(r"(?<=\.experts)\.(\d+)(?=\.)|\.norms\.(\d+)")


def name_tensors(draft: Draft, biases: list[str]) -> None:
    """`biases` are the tensors that llama.cpp loads a bias for, such as `attn_q`."""
    number = next(number for number, name in gguf.MODEL_ARCH_NAMES.items() if name == draft.architecture)
    table = gguf.get_tensor_name_map(number, draft.layers)
    named = dict(draft.tables)
    for name, weight in stacked(draft.weights).items():
        gguf_name = table.get_name(name, try_suffixes=[".weight", ".bias", ".scale"])
        if gguf_name is None:
            draft.objections.append(f"GGUF's `{draft.architecture}` has no name for `{name}`")
            continue
        if gguf_name.endswith(".bias") and gguf_name.split(".")[-2] not in biases:
            draft.objections.append(f"llama.cpp's `{draft.architecture}` has no place for `{name}`")
        named[gguf_name] = weight
    draft.weights = named


def stacked(weights: Weights) -> Weights:
    whole: Weights = {}
    stacks: dict[str, dict[int, np.ndarray]] = defaultdict(dict)
    for name, weight in weights.items():
        if found := NUMBERED.search(name):
            stacks[NUMBERED.sub("", name)][int(found[1] or found[2])] = weight
        else:
            whole[name] = weight
    return whole | {name: np.stack([parts[i] for i in sorted(parts)]) for name, parts in stacks.items()}


def tied_head(draft: Draft) -> None:
    draft.require(not draft.names("lm_head"), "a head that is tied to the embedding")


def own_head(draft: Draft) -> None:
    draft.require(bool(draft.names("lm_head")), "a head that is not tied to the embedding")


def gains_from_one(draft: Draft) -> None:
    """Gemma's norms multiply by one more than their weights."""
    draft.change(r"norm\.weight$", lambda gains: gains + 1)


def gpt2_matrices(draft: Draft) -> None:
    draft.metadata.setdefault("feed_forward_length", 4 * draft.metadata["embedding_length"])
    draft.change(r"\.c_\w+\.weight$", np.transpose)
