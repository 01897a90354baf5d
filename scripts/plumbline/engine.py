"""What `load` returned, with its optional hooks. Every row of logits comes from a call to it."""

from __future__ import annotations

import contextlib
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .arrays import Rows, copy_in_f32, shape_of
from .failure import MisuseError
from .stages import Stages

METHODS = ("new_cache", "free_cache", "decode_batch", "new_prefix_cache", "tokenize", "chat_prompt")
VALUES = ("eos_ids", "max_context")
NEED_A_CACHE = ("free_cache", "decode_batch", "new_prefix_cache")


@dataclass
class State:
    """One sequence: the engine's cache for it, and the tokens that are in that."""

    cache: Any
    ids: list[int]


class Engine:
    """A function from ids to logits."""

    device: str | None = None

    def __init__(self, model: Any, vocab: int) -> None:
        self.model = model
        self.vocab = vocab
        self.hooks = hooks_of(model)
        self.has_cache = "new_cache" in self.hooks
        # The names that it passes to `tap`.
        self.tapped: set[str] = set()
        self.settings: dict[str, str] = {"hooks": " ".join(self.hooks)} if self.hooks else {}
        if not self.has_cache:
            self.settings["cache"] = "none"

    def try_out(self) -> None:
        """Runs two tokens, to see what the engine taps."""
        stages = Stages([], {})
        self.run_trial(2, stages)
        self.tapped = set(stages.rows_seen)

    def run_trial(self, length: int, stages: Stages | None = None) -> None:
        state = self.start()
        self.feed(state, [0] * length, [0], stages)
        self.end(state)

    def has_stages(self) -> bool:
        return bool(self.tapped)

    def abilities(self) -> dict[str, Any]:
        return {
            "forced_tokens": True,
            "logits": "full",
            "stays_alive": True,
            "stages": self.has_stages(),
            "batching": "decode_batch" in self.hooks,
            "prefix_cache": "new_prefix_cache" in self.hooks,
            "text": not self.hooks.keys().isdisjoint(["tokenize", "chat_prompt", "eos_ids"]),
            "context": self.hooks.get("max_context"),
        }

    def start(self) -> State:
        return State(self.hooks["new_cache"]() if "new_cache" in self.hooks else None, [])

    def end(self, state: State) -> None:
        if "free_cache" in self.hooks:
            self.hooks["free_cache"](state.cache)

    def feed(self, state: State, ids: list[int], wanted: Sequence[int], stages: Stages | None) -> Rows:
        """Adds `ids` to a sequence. Returns the logits at the `wanted` positions of the whole sequence."""
        start = len(state.ids) if self.has_cache else 0
        state.ids += ids
        positions = range(start, len(state.ids))
        with self.watched(stages, positions) if stages else contextlib.nullcontext():
            output = self.call(state.ids[start:], state)
        return self.rows(output, len(positions), [position - start for position in wanted], "the model")

    def feed_batch(self, states: list[State], tokens: list[int]) -> Rows:
        """Adds one token to each sequence, and returns a row of logits for each."""
        output = self.call_batch(list(tokens), [state.cache for state in states])
        for state, token in zip(states, tokens):
            state.ids.append(token)
        return self.rows(output, len(tokens), range(len(tokens)), "`decode_batch`")

    def call(self, ids: list[int], state: State) -> Any:
        return self.model(ids, state.cache) if self.has_cache else self.model(ids)

    def call_batch(self, tokens: list[int], caches: list[Any]) -> Any:
        return self.hooks["decode_batch"](tokens, caches)

    def prepare_for(self, stages: Stages) -> None:
        """Is called before a sequence whose stages are watched is started."""

    def watched(self, stages: Stages, positions: range) -> contextlib.AbstractContextManager[None]:
        return stages.during(positions)

    def rows(self, output: Any, count: int, wanted: Sequence[int], source: str) -> Rows:
        """Copies the `wanted` rows of what `source` returned for `count` tokens."""
        logits = logits_in(output)
        shape = shape_of(logits)
        if shape == (1, count, self.vocab):
            logits = logits[0]
        elif shape == (count, 1, self.vocab):
            logits = [logits[index][0] for index in range(count)]
        elif shape != (count, self.vocab):
            raise self.misshapen(logits, count, source)
        rows = [copy_in_f32(logits[index]) for index in wanted]
        if len(logits) != count or any(row.shape != (self.vocab,) for row in rows):
            raise MisuseError(f"{source} returned rows of logits that differ in length")
        return np.stack(rows)

    def misshapen(self, logits: Any, count: int, source: str) -> MisuseError:
        shape = shape_of(logits)
        what = f"the shape {list(shape)}" if shape else f"{logits!r:.60}"
        if shape[-1:] == (self.vocab,):
            hint = "return a row of logits for every id, not only for the last"
        else:
            hint = f"return a row for each id, with a logit for each of the checkpoint's {self.vocab} tokens"
        ids = "1 id" if count == 1 else f"{count} ids"
        return MisuseError(f"for {ids}, {source} returned {what}, not [{count}, {self.vocab}]", hint)


def logits_in(output: Any) -> Any:
    if hasattr(output, "logits"):
        return output.logits
    if isinstance(output, Mapping) and "logits" in output:
        return output["logits"]
    if isinstance(output, tuple) and output and len(shape_of(output[0])) > 1:
        return output[0]
    return output


def hooks_of(model: Any) -> dict[str, Any]:
    hooks = {name: getattr(model, name, None) for name in (*METHODS, *VALUES)}
    hooks = {name: hook for name, hook in hooks.items() if hook is not None}
    for name in METHODS:
        if name in hooks and not callable(hooks[name]):
            raise MisuseError(f"the hook `{name}` is not a function")
    for name in NEED_A_CACHE:
        if name in hooks and "new_cache" not in hooks:
            raise MisuseError(f"the hook `{name}` needs the hook `new_cache`", "add it; see docs/engines.md")
    if "eos_ids" in hooks:
        # A config gives a single EOS as a bare number.
        listed = [hooks["eos_ids"]] if isinstance(hooks["eos_ids"], int) else hooks["eos_ids"]
        hooks["eos_ids"] = token_ids(listed, "`eos_ids`")
    if "max_context" in hooks:
        hooks["max_context"] = whole_number(hooks["max_context"], "`max_context`", least=1)
    return hooks


def token_ids(value: Any, what: str) -> list[int]:
    try:
        return [operator.index(item) for item in (value.tolist() if hasattr(value, "tolist") else value)]
    except TypeError:
        raise MisuseError(f"{what} is {value!r:.60}, not a list of token ids") from None


def whole_number(value: Any, what: str, least: int) -> int:
    if not isinstance(value, (int, np.integer)) or value < least:
        raise MisuseError(f"{what} is {value!r:.60}, not a whole number from {least} up")
    return int(value)
