"""The test engine's fault in reusing a slot of the batch.

kept-state   A request's recurrent states start as the last request in its slot left them.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from transformers import DynamicCache

from .traits import Traits

SLOT_TRAITS = {"kept-state"}


class Slots:
    """The stream's requests take the slots in turn."""

    def __init__(self, traits: Traits, stream: dict[str, Any]) -> None:
        requests = stream["requests"] if "kept-state" in traits else []
        self.slot_of = {request["id"]: index % stream["slots"] for index, request in enumerate(requests)}
        self.caches: dict[int, Any] = {}

    @contextlib.contextmanager
    def holding(self, request_id: str, model: Any) -> Iterator[None]:
        """While that request runs, the model starts from what its slot has kept."""

        def start(_model: Any, args: Any, kwargs: dict[str, Any]) -> Any:
            if request_id not in self.slot_of or kwargs["cache"] is not None:
                return None
            return args, kwargs | {"cache": self.reused(self.slot_of[request_id], model.config)}

        with model.register_forward_pre_hook(start, with_kwargs=True):
            yield

    def reused(self, slot: int, config: Any) -> Any:
        cache = DynamicCache(config=config)
        last_layers = self.caches[slot].layers if slot in self.caches else []
        for index, layer in enumerate(last_layers):
            if hasattr(layer, "recurrent_states"):
                layer.cumulative_length_linear.zero_()
                cache.layers[index] = layer
        self.caches[slot] = cache
        return cache
