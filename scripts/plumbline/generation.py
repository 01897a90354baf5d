"""The greedy loops around an engine: one request alone, through a prefix cache, or in a batch."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any, Optional

import numpy as np

from .arrays import Rows
from .engine import Engine, State, whole_number
from .failure import MisuseError
from .stages import Stages

# For each batched step, the id of the request in each slot.
Schedule = list[list[Optional[str]]]


class Generation:
    """One request, and what has been recorded for it so far."""

    def __init__(self, request: dict[str, Any], state: State, stages: Stages | None = None) -> None:
        self.request = request
        self.state = state
        self.stages = stages
        self.picks: list[int] = []
        self.rows: list[Rows] = []

    def has_ended(self) -> bool:
        is_stopped = self.picks[-1] in self.request.get("stop_ids", [])
        return is_stopped or len(self.picks) >= self.request["max_new"]

    def next_token(self) -> int:
        token: int = self.request.get("forced_ids", self.picks)[len(self.picks) - 1]
        return token

    def add_step(self, row: Rows) -> None:
        self.rows.append(row)
        self.picks.append(int(row.argmax()))

    def prefill(self, engine: Engine, known: list[int]) -> None:
        """Feeds what is not cached of the prompt, and then any tokens that are `known` to follow it."""
        prompt, within = self.request["prompt_ids"], self.request.get("prompt_positions", [])
        steps = range(len(prompt) - 1, len(prompt) + len(known))
        rows = engine.feed(self.state, prompt[len(self.state.ids) :] + known, [*within, *steps], self.stages)
        self.rows.extend(rows[: len(within)])
        self.add_steps(rows[len(within) :])

    def add_steps(self, rows: Rows) -> None:
        for row in rows:
            self.add_step(row)
            if self.has_ended():
                break

    def run(self, engine: Engine) -> None:
        # Without a cache, the rows of every forced step are those of one call.
        forced = [] if engine.has_cache else self.request.get("forced_ids", [])
        known = forced[: self.request["max_new"] - 1]
        # A fault may show only at the prompt's exact length, so that has a call of its own. Stages are the
        # exception: a second call would record the prompt's rows again.
        self.prefill(engine, known if self.stages else [])
        while not self.has_ended():
            tokens, start = known or [self.next_token()], len(self.state.ids)
            self.add_steps(engine.feed(self.state, tokens, range(start, start + len(tokens)), self.stages))

    def tensors(self) -> dict[str, Rows]:
        return {"logits": np.stack(self.rows), **(self.stages.tensors() if self.stages else {})}


def run_alone(engine: Engine, request: dict[str, Any], stages: Stages | None) -> Generation:
    if stages:
        engine.prepare_for(stages)
    generation = Generation(request, engine.start(), stages)
    generation.run(engine)
    engine.end(generation.state)
    return generation


def run_after_prefix(engine: Engine, request: dict[str, Any], prefixes: Any) -> Generation:
    """Goes on from whatever the engine's prefix cache has of the prompt, and then adds the sequence to it."""
    # The last token must be fed, since its logits are needed.
    reusable = request["prompt_ids"][:-1]
    found = prefixes.find(list(reusable)) if reusable else None
    generation = Generation(request, engine.start() if found is None else state_from(found, reusable))
    generation.run(engine)
    prefixes.keep(generation.state.ids, generation.state.cache)
    return generation


def new_prefix_cache(engine: Engine) -> Any:
    prefixes = engine.hooks["new_prefix_cache"]()
    for method in ("find", "keep"):
        if not callable(getattr(prefixes, method, None)):
            raise MisuseError(f"what `new_prefix_cache` returned has no method `{method}`")
    return prefixes


def state_from(found: Any, ids: list[int]) -> State:
    if not isinstance(found, tuple) or len(found) != 2:
        raise MisuseError(f"`find` returned a {type(found).__name__}, not None or `(cache, count)`")
    count = whole_number(found[1], "the count that `find` returned", least=0)
    if count > len(ids):
        raise MisuseError(f"`find` was given {len(ids)} ids, and says that its cache has {count} of them")
    return State(found[0], ids[:count])


def run_stream(engine: Engine, stream: dict[str, Any], record: Callable[[Generation], None]) -> Schedule:
    """Each request is prefilled alone as it takes a free slot. All that have one then decode together."""
    queue = deque(stream["requests"])
    slots: list[Generation | None] = [None] * stream["slots"]
    schedule: Schedule = []

    def free_slots_that_ended() -> None:
        for slot, generation in enumerate(slots):
            if generation and generation.has_ended():
                engine.end(generation.state)
                record(generation)
                slots[slot] = None

    while True:
        while queue and None in slots:
            joining = Generation(queue.popleft(), engine.start())
            joining.prefill(engine, [])
            slots[slots.index(None)] = joining
            free_slots_that_ended()
        running = [generation for generation in slots if generation]
        if not running:
            return schedule

        schedule.append([generation.request["id"] if generation else None for generation in slots])
        states = [generation.state for generation in running]
        rows = engine.feed_batch(states, [generation.next_token() for generation in running])
        for generation, row in zip(running, rows):
            generation.add_step(row)
        free_slots_that_ended()
